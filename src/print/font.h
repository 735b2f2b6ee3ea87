// A font of pen strokes, so that a PNG needs no font file and is the same on every machine. It has
// ASCII and the sign for "not"; any other character is drawn as a box.
#ifndef HP_PRINT_FONT_H
#define HP_PRINT_FONT_H

#include "text/span.h"

typedef struct {
    float x, y;
} Vector;

typedef struct {
    Vector from, to;
} Stroke;

enum { MOST_STROKES = 64 };

float font_width(Span words, float size);
// Takes a character off the front, and moves the pen past it. The pen is half way up a capital.
size_t font_take_glyph(Span *words, Vector *pen, float size, Stroke strokes[MOST_STROKES]);

#endif
