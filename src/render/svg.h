// A painter that writes SVG, an element a line. Its output holds no double quote and no backslash,
// so that a line can also stand in a JSON string.
#ifndef HP_RENDER_SVG_H
#define HP_RENDER_SVG_H

#include "render/painter.h"

typedef struct {
    Painter painter;
    Text *text;
} Svg;

// `for_print` scales it to a sheet of A4 or Letter.
Svg svg_begin(Text *text, Point size, bool for_print, Span title);
void svg_end(Svg *svg);

// Adds any bytes as text that is safe in XML, in HTML and in a JSON string.
void text_add_escaped(Text *text, Span words);

#endif
