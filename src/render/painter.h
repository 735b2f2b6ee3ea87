// What an image is made of. svg.c writes these as markup, and raster.c as pixels.
#ifndef HP_RENDER_PAINTER_H
#define HP_RENDER_PAINTER_H

#include "text/text.h"

// In pixels, from the top left.
typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    int32_t x, y, width, height;
} Box;

typedef uint32_t Colour; // 0xRRGGBB
#define NO_COLOUR UINT32_MAX
enum { PAPER = 0xFFFFFF, INK = 0x1F2328, FAINT_INK = 0x6A737D };

enum { AS_HEXAGON = -1 };

typedef struct {
    int32_t radius; // of the corners; or AS_HEXAGON, with a corner at the top
    Colour fill, edge;
    int32_t edge_width;
} Style;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    int32_t size;
    Colour colour;
    Align align;
    bool bold;
} Font;

typedef struct Painter Painter;
struct Painter {
    void (*shape)(Painter *painter, Box box, Style style);
    void (*line)(Painter *painter, Point from, Point to, int32_t width, Colour colour);
    // `at` is half way up a capital. The words may be any bytes.
    void (*words)(Painter *painter, Point at, Font font, Span words);
};

// The font is the reader's, so this errs on the wide side.
static inline int32_t words_width(Span words, int32_t size) {
    int32_t characters = 0;
    for (size_t i = 0; i < words.length; i++)
        characters += (words.start[i] & 0xC0) != 0x80;
    return characters * size * 5 / 8;
}

#endif
