// A painter that writes SVG. Each element is on a line of its own, which lets a replay store only
// once the elements that its frames share.
#ifndef HP_RENDER_SVG_H
#define HP_RENDER_SVG_H

#include "render/painter.h"

typedef struct {
    Painter painter;
    Text *markup;
} SvgPainter;

typedef enum {
    SVG_IN_PIXELS, // The image is shown at its own size.
    SVG_FIT_PAPER, // The image is scaled to fill a sheet of A4 or Letter.
    SVG_FOR_PRINT, // A pixel is a tenth of a millimetre, and the image has no background.
} SvgScale;

// Adds the start of an image to `markup`, and returns a painter that adds to it.
SvgPainter svg_begin(Text *markup, PixelSize size, SvgScale scale, Span title);
void svg_end(SvgPainter *svg);

// Adds any bytes as text that is safe in both XML and HTML. A tab becomes a blank, and any other
// byte that cannot be shown becomes a question mark.
void markup_add_escaped(Text *markup, Span text);

#endif
