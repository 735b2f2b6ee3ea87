// A picture as lines of text, with labelled axes. Colour only ever adds to the names.
#ifndef HP_RENDER_TERMINAL_H
#define HP_RENDER_TERMINAL_H

#include "base/picture.h"

typedef struct {
    bool colour;
    size_t columns; // a wider board is cut into panels; 0 for no limit
} TerminalStyle;

void terminal_draw(const Picture *picture, TerminalStyle style, Text *text);

#endif
