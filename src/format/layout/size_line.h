// Recognises a line above a board that states its size, as programming contests have it.
#ifndef HP_FORMAT_LAYOUT_SIZE_LINE_H
#define HP_FORMAT_LAYOUT_SIZE_LINE_H

#include "format/layout/layout.h"

// Decides whether the row at `index` is the size of the rows below it, of which there must be one.
Likelihood judge_size_line(const Layout *layout, size_t index);

#endif
