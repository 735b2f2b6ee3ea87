// The interface through which every image is drawn. An image is made of three things: shapes,
// straight segments and text. render/svg.c writes them as markup, src/print turns them into pixels,
// and a display list keeps them for later. All lengths are in pixels, and y grows downwards.
#ifndef HP_RENDER_PAINTER_H
#define HP_RENDER_PAINTER_H

#include "text/text.h"

typedef struct {
    int32_t x, y;
} PixelPoint;

typedef struct {
    int32_t width, height;
} PixelSize;

// A rectangle, with its top left corner at x, y.
typedef struct {
    int32_t x, y, width, height;
} Box;

typedef uint32_t Rgb; // A colour, written as 0xRRGGBB.
#define NO_FILL UINT32_MAX
enum { RGB_PAPER = 0xFFFFFF, RGB_INK = 0x1F2328, RGB_FAINT_INK = 0x6A737D };

// In place of a corner radius, this asks for a hexagon that has a corner at the top.
enum { RADIUS_HEXAGON = -1 };

typedef struct {
    int32_t radius; // The radius of the corners, or RADIUS_HEXAGON.
    Rgb fill;       // The colour of the inside, or NO_FILL.
    Rgb outline;
    int32_t outline_width; // It is 0 if the shape has no outline.
} ShapeStyle;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } TextAlignment;

typedef struct {
    int32_t size;
    Rgb colour;
    TextAlignment alignment;
    bool is_bold;
} Font;

// To be a painter, make this the first member of a struct of your own. What is drawn later covers
// what was drawn earlier.
typedef struct Painter Painter;
struct Painter {
    void (*draw_shape)(Painter *painter, Box box, ShapeStyle style);
    void (*draw_segment)(Painter *painter, PixelPoint from, PixelPoint to, int32_t width,
                         Rgb colour);
    // `at` is half way up a capital letter, at the left end, the centre or the right end of the
    // text, as the font says. The text may hold any bytes.
    void (*draw_text)(Painter *painter, PixelPoint at, Font font, Span text);
};

// Estimates the width of UTF-8 text at 5/8 of the font size for each character. An SVG is shown in
// whatever font its reader has, so the estimate errs on the wide side.
static inline int32_t estimate_text_width(Span text, int32_t font_size) {
    int32_t characters = 0;
    for (size_t i = 0; i < text.length; i++)
        characters += (text.start[i] & 0xC0) != 0x80; // Continuation bytes do not count.
    return characters * font_size * 5 / 8;
}

#endif
