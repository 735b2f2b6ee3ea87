// A picture as lines of text, with labelled axes. Colour only ever adds to the names.
#ifndef HP_RENDER_TERMINAL_H
#define HP_RENDER_TERMINAL_H

#include "render/palette.h"

// A board that is too wide is cut into panels. With a `pointer`, only the part round it is drawn.
void terminal_draw(const Picture *picture, const hp_show_options *options, const Cell *pointer,
                   Text *text);

#endif
