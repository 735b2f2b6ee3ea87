#include "render/svg.h"

#include <string.h>

void text_add_escaped(Text *text, Span words) {
    while (words.length > 0) {
        const size_t length = span_printable_character(words);
        const bool outside_xml =
            span_starts_with(words, "\xEF\xBF\xBE") || span_starts_with(words, "\xEF\xBF\xBF");
        if (length == 0 || outside_xml)
            text_add(text, words.start[0] == '\t' ? " " : "?");
        else if (strchr("<>&'\"\\", words.start[0]))
            text_printf(text, "&#%d;", words.start[0]);
        else
            text_add_span(text, (Span){words.start, length});
        words = span_after(words, length > 0 ? length : 1);
    }
}

static void shape(Painter *painter, Box box, Style style) {
    Text *text = ((Svg *)painter)->text;
    const int32_t half = box.width / 2;
    const int32_t tip = box.height / 4;
    if (style.radius == AS_HEXAGON)
        text_printf(text, "<path d='M%d %dl%d %dv%dl%d %dl%d %dv%dz'", box.x + half, box.y, half,
                    tip, box.height - 2 * tip, -half, tip, -half, -tip, 2 * tip - box.height);
    else
        text_printf(text, "<rect x='%d' y='%d' width='%d' height='%d'", box.x, box.y, box.width,
                    box.height);
    if (style.radius > 0)
        text_printf(text, " rx='%d'", style.radius);
    if (style.fill != NO_COLOUR)
        text_printf(text, " fill='#%06x'", style.fill);
    if (style.edge_width > 0)
        text_printf(text, " stroke='#%06x' stroke-width='%d'", style.edge, style.edge_width);
    text_add(text, "/>\n");
}

static void line(Painter *painter, Point from, Point to, int32_t width, Colour colour) {
    text_printf(((Svg *)painter)->text,
                "<path d='M%d %dL%d %d' stroke='#%06x' stroke-width='%d'/>\n", from.x, from.y, to.x,
                to.y, colour, width);
}

static void words(Painter *painter, Point at, Font font, Span said) {
    static const char *const ANCHORS[] = {[ALIGN_LEFT] = " text-anchor='start'",
                                          [ALIGN_CENTRE] = "",
                                          [ALIGN_RIGHT] = " text-anchor='end'"};
    Text *text = ((Svg *)painter)->text;
    text_printf(text, "<text x='%d' y='%d' font-size='%d' fill='#%06x'%s%s>", at.x,
                at.y + (font.size * 9 + 12) / 25, font.size, font.colour, ANCHORS[font.align],
                font.bold ? " font-weight='bold'" : "");
    text_add_escaped(text, said);
    text_add(text, "</text>\n");
}

Svg svg_begin(Text *text, Point size, bool for_print, Span title) {
    enum { PRINT_WIDTH_MM = 190, PRINT_HEIGHT_MM = 260 };
    text_add(text, "<svg xmlns='http://www.w3.org/2000/svg' role='img' ");
    const bool is_tall = (int64_t)size.y * PRINT_WIDTH_MM > (int64_t)size.x * PRINT_HEIGHT_MM;
    if (for_print)
        text_printf(
            text, "width='%dmm' height='%dmm'",
            is_tall ? (int)((int64_t)PRINT_HEIGHT_MM * size.x / size.y) + 1 : PRINT_WIDTH_MM,
            is_tall ? PRINT_HEIGHT_MM : (int)((int64_t)PRINT_WIDTH_MM * size.y / size.x) + 1);
    else
        text_printf(text, "width='%d' height='%d'", size.x, size.y);
    text_printf(text,
                " viewBox='0 0 %d %d' fill='none' stroke-linecap='round' text-anchor='middle' "
                "font-family='Helvetica, Arial, sans-serif'>\n<title>",
                size.x, size.y);
    text_add_escaped(text, title);
    text_add(text, "</title>\n");
    Svg svg = {{shape, line, words}, text};
    shape(&svg.painter, (Box){0, 0, size.x, size.y}, (Style){.fill = PAPER});
    return svg;
}

void svg_end(Svg *svg) {
    text_add(svg->text, "</svg>\n");
}
