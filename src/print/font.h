// A font that is drawn with strokes of a round pen, so that a PNG needs no font file and is the
// same on every machine. It has ASCII and the sign for "not". Any other character becomes a box.
#ifndef HP_PRINT_FONT_H
#define HP_PRINT_FONT_H

#include "text/span.h"

// A point or an offset in the pixels of a raster. It may lie between pixels.
typedef struct {
    float x, y;
} RasterPoint;

// A straight stroke.
typedef struct {
    RasterPoint from, to;
} PenStroke;

enum { MAX_GLYPH_STROKES = 64 };

float font_text_width(Span text, float font_size);

// Takes a character off the front of the text, fills in its strokes, and returns their number.
// `pen` is at the left of the character, half way up a capital, and is moved past the character.
size_t font_take_glyph(Span *text, RasterPoint *pen, float font_size,
                       PenStroke strokes[MAX_GLYPH_STROKES]);

#endif
