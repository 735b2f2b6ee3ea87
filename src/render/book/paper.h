// The size of a sheet of paper. In a book, a pixel is a tenth of a millimetre.
#ifndef HP_RENDER_BOOK_PAPER_H
#define HP_RENDER_BOOK_PAPER_H

#include "format/keys.h"
#include "render/painter.h"

enum { MILLIMETRE = 10 };

// Reads the key `paper`, which is a name such as "a5", or a size such as "5.5x8.5in". The default
// is A4.
bool paper_read(const Keys *keys, PixelSize *paper, hp_error *error);

#endif
