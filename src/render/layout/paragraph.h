// Paints text in rows that fit a width.
#ifndef HP_RENDER_LAYOUT_PARAGRAPH_H
#define HP_RENDER_LAYOUT_PARAGRAPH_H

#include "render/painter.h"

static inline int32_t paragraph_row_height(Font font) {
    return font.size * 7 / 5;
}

// Paints the text from the top of the box, and returns the y below it. If it is too long for
// the box, it ends in "...". With a NULL painter, it only measures.
int32_t paragraph_paint(Painter *painter, Span text, Font font, Box box);

// Returns the font, made as much smaller as the text needs to fit the box, but by at most a third.
Font paragraph_fit_font(Span text, Font font, Box box);

#endif
