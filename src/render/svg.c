#include "render/svg.h"

#include <assert.h>
#include <string.h>

void markup_add_escaped(Text *markup, Span text) {
    while (text.length > 0) {
        const size_t length = span_printable_character(text);
        // XML does not allow the characters U+FFFE and U+FFFF.
        const bool is_forbidden =
            span_starts_with(text, "\xEF\xBF\xBE") || span_starts_with(text, "\xEF\xBF\xBF");
        if (length == 0 || is_forbidden)
            text_add(markup, text.start[0] == '\t' ? " " : "?");
        else if (strchr("<>&'\"\\", text.start[0]))
            text_printf(markup, "&#%d;", text.start[0]);
        else
            text_add_span(markup, (Span){text.start, length});
        text = span_after(text, length > 0 ? length : 1);
    }
}

// Opens the path of a hexagon, which goes clockwise from the top corner.
static void open_hexagon(Text *markup, Box box) {
    const int32_t half_width = box.width / 2;
    const int32_t tip = box.height / 4;
    const int32_t side = box.height - 2 * tip;
    text_printf(markup, "<path d='M%d %dl%d %dv%dl%d %dl%d %dv%dz'", box.x + half_width, box.y,
                half_width, tip, side, -half_width, tip, -half_width, -tip, -side);
}

static void draw_shape(Painter *painter, Box box, ShapeStyle style) {
    assert(style.radius >= 0 || style.radius == RADIUS_HEXAGON);
    Text *markup = ((SvgPainter *)painter)->markup;
    if (style.radius == RADIUS_HEXAGON)
        open_hexagon(markup, box);
    else
        text_printf(markup, "<rect x='%d' y='%d' width='%d' height='%d'", box.x, box.y, box.width,
                    box.height);
    if (style.radius > 0)
        text_printf(markup, " rx='%d'", style.radius);
    if (style.fill != NO_FILL)
        text_printf(markup, " fill='#%06x'", style.fill);
    if (style.outline_width > 0)
        text_printf(markup, " stroke='#%06x' stroke-width='%d'", style.outline,
                    style.outline_width);
    text_add(markup, "/>\n");
}

static void draw_segment(Painter *painter, PixelPoint from, PixelPoint to, int32_t width,
                         Rgb colour) {
    text_printf(((SvgPainter *)painter)->markup,
                "<path d='M%d %dL%d %d' stroke='#%06x' stroke-width='%d'/>\n", from.x, from.y, to.x,
                to.y, colour, width);
}

static void draw_text(Painter *painter, PixelPoint at, Font font, Span text) {
    // Most text is centred on a tile, so svg_begin makes that the default.
    static const char *const ANCHORS[] = {[ALIGN_LEFT] = " text-anchor='start'",
                                          [ALIGN_CENTRE] = "",
                                          [ALIGN_RIGHT] = " text-anchor='end'"};
    Text *markup = ((SvgPainter *)painter)->markup;
    const int32_t baseline = at.y + baseline_drop(font);
    text_printf(markup, "<text x='%d' y='%d' font-size='%d' fill='#%06x'%s%s>", at.x, baseline,
                font.size, font.colour, ANCHORS[font.alignment],
                font.is_bold ? " font-weight='bold'" : "");
    markup_add_escaped(markup, text);
    text_add(markup, "</text>\n");
}

// The scale is written in millionths, since printf would take its decimal point from the locale.
static void begin_scale(Painter *painter, PixelPoint corner, double scale) {
    text_printf(((SvgPainter *)painter)->markup, "<g transform='translate(%d %d) scale(%de-6)'>\n",
                corner.x, corner.y, (int)(scale * 1e6));
}

static void end_scale(Painter *painter) {
    text_add(((SvgPainter *)painter)->markup, "</g>\n");
}

// Adds the largest size in millimetres at which the image fits a sheet.
static void add_paper_size(Text *markup, PixelSize size) {
    // This fits on both A4 and Letter, with a margin.
    enum { WIDTH_MM = 190, HEIGHT_MM = 260 };
    int width = WIDTH_MM;
    int height = HEIGHT_MM;
    if ((int64_t)size.height * WIDTH_MM > (int64_t)size.width * HEIGHT_MM)
        width = (int)((int64_t)HEIGHT_MM * size.width / size.height) + 1;
    else
        height = (int)((int64_t)WIDTH_MM * size.height / size.width) + 1;
    text_printf(markup, "width='%dmm' height='%dmm'", width, height);
}

SvgPainter svg_begin(Text *markup, PixelSize size, SvgScale scale, Span title) {
    assert(size.width > 0 && size.height > 0);
    text_add(markup, "<svg xmlns='http://www.w3.org/2000/svg' role='img' ");
    if (scale == SVG_FIT_PAPER)
        add_paper_size(markup, size);
    else if (scale == SVG_FOR_PRINT)
        text_printf(markup, "width='%d.%dmm' height='%d.%dmm'", size.width / 10, size.width % 10,
                    size.height / 10, size.height % 10);
    else
        text_printf(markup, "width='%d' height='%d'", size.width, size.height);
    text_printf(markup,
                " viewBox='0 0 %d %d' fill='none' stroke-linecap='round' text-anchor='middle' "
                "font-family='" FONT_FAMILIES "'>\n<title>",
                size.width, size.height);
    markup_add_escaped(markup, title);
    text_add(markup, "</title>\n");
    SvgPainter svg = {.painter = {draw_shape, draw_segment, draw_text, begin_scale, end_scale},
                      .markup = markup};
    if (scale != SVG_FOR_PRINT)
        draw_shape(&svg.painter, (Box){0, 0, size.width, size.height},
                   (ShapeStyle){.fill = RGB_PAPER});
    return svg;
}

void svg_end(SvgPainter *svg) {
    text_add(svg->markup, "</svg>\n");
}
