// The interface through which every image is drawn. An image is made of three things: shapes,
// straight segments and text. render/svg.c writes them as markup, src/print has Cairo draw them,
// and a display list keeps them for later. All lengths are in pixels, and y grows downwards.
#ifndef HP_RENDER_PAINTER_H
#define HP_RENDER_PAINTER_H

#include <string.h>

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

static inline Box box_inset(Box box, int32_t by) {
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline PixelPoint box_centre(Box box) {
    return (PixelPoint){box.x + box.width / 2, box.y + box.height / 2};
}

typedef uint32_t Rgb; // A colour, written as 0xRRGGBB.
#define NO_FILL UINT32_MAX
enum { RGB_PAPER = 0xFFFFFF, RGB_INK = 0x1F2328, RGB_FAINT_INK = 0x5A636D };
enum { RGB_BLACK = 0 };        // The ink of what is meant for print.
enum { RGB_BOARD = 0xECEEF1 }; // The background of a board of tiles.

// In place of a corner radius, this asks for a hexagon that has a corner at the top.
enum { RADIUS_HEXAGON = -1 };

typedef struct {
    int32_t radius; // The radius of the corners, or RADIUS_HEXAGON.
    Rgb fill;       // The colour of the inside, or NO_FILL.
    Rgb outline;
    int32_t outline_width; // It is 0 if the shape has no outline.
} ShapeStyle;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } TextAlignment;

#define FONT_FAMILIES "Helvetica, Arial, Liberation Sans, sans-serif"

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
    // Between these two calls, lengths are multiplied by `scale`, and 0,0 lies at `corner`. Such
    // stretches do not nest.
    void (*begin_scale)(Painter *painter, PixelPoint corner, double scale);
    void (*end_scale)(Painter *painter);
};

// Returns how far the baseline lies below the point at which a text is drawn. Half the height of a
// capital is about 9/25 of the font size, and adding 12 rounds to the nearest.
static inline int32_t baseline_drop(Font font) {
    return (font.size * 9 + 12) / 25;
}

// Returns the width of the character that starts with this byte of UTF-8, in hundredths of the font
// size. A character of three bytes or more may be Chinese, or an emoji.
static inline int32_t estimate_character_width(char first) {
    const unsigned char byte = (unsigned char)first;
    if (byte >= 0x80)
        return byte < 0xC0 ? 0 : byte == 0xC2 ? 60 : byte < 0xE0 ? 72 : 110;
    if (strchr(" iljtfI.,:;'!|()[]/-", first))
        return 33;
    if (strchr("mwMW@%", first))
        return 92;
    return first >= 'A' && first <= 'Z' ? 75 : 59;
}

// An SVG is shown in whatever font its reader has, so the estimate errs on the wide side. It allows
// for bold Helvetica.
static inline int32_t estimate_text_width(Span text, int32_t font_size) {
    int64_t hundredths = 0;
    for (size_t i = 0; i < text.length; i++)
        hundredths += estimate_character_width(text.start[i]);
    return (int32_t)((hundredths * font_size + 99) / 100);
}

#endif
