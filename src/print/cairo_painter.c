#include "print/cairo_painter.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/numeric.h"

static cairo_t *cairo_of(Painter *painter) {
    return ((CairoPainter *)painter)->cairo;
}

static void set_colour(cairo_t *cairo, Rgb colour) {
    cairo_set_source_rgb(cairo, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0);
}

// ---- Shapes

static void trace_hexagon(cairo_t *cairo, Box box) {
    const int32_t half_width = box.width / 2;
    const int32_t tip = box.height / 4;
    const int32_t side = box.height - 2 * tip;
    cairo_move_to(cairo, box.x + half_width, box.y);
    cairo_rel_line_to(cairo, half_width, tip);
    cairo_rel_line_to(cairo, 0, side);
    cairo_rel_line_to(cairo, -half_width, tip);
    cairo_rel_line_to(cairo, -half_width, -tip);
    cairo_rel_line_to(cairo, 0, -side);
    cairo_close_path(cairo);
}

static void trace_rounded_box(cairo_t *cairo, Box box, double radius) {
    radius = fmin(radius, min_i32(box.width, box.height) / 2.0);
    const double left = box.x + radius;
    const double right = box.x + box.width - radius;
    const double top = box.y + radius;
    const double bottom = box.y + box.height - radius;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, right, top, radius, -M_PI / 2, 0);
    cairo_arc(cairo, right, bottom, radius, 0, M_PI / 2);
    cairo_arc(cairo, left, bottom, radius, M_PI / 2, M_PI);
    cairo_arc(cairo, left, top, radius, M_PI, 3 * M_PI / 2);
    cairo_close_path(cairo);
}

static void draw_shape(Painter *painter, Box box, ShapeStyle style) {
    cairo_t *cairo = cairo_of(painter);
    cairo_new_path(cairo);
    if (style.radius == RADIUS_HEXAGON)
        trace_hexagon(cairo, box);
    else if (style.radius > 0)
        trace_rounded_box(cairo, box, style.radius);
    else
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    if (style.fill != NO_FILL) {
        set_colour(cairo, style.fill);
        cairo_fill_preserve(cairo);
    }
    if (style.outline_width > 0) {
        set_colour(cairo, style.outline);
        cairo_set_line_width(cairo, style.outline_width);
        cairo_stroke(cairo);
    }
}

static void draw_segment(Painter *painter, PixelPoint from, PixelPoint to, int32_t width,
                         Rgb colour) {
    cairo_t *cairo = cairo_of(painter);
    cairo_new_path(cairo);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    set_colour(cairo, colour);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

// ---- Text

static PangoLayout *set_text(CairoPainter *painter, Span text, Font font) {
    char *printable = g_strndup(text.start, text.length);
    make_printable(printable);
    const uint64_t hash = hash_bytes(text.start, text.length).low + (uint64_t)font.size;
    SetText *set = &painter->set_texts[hash % COUNT_OF(painter->set_texts)];
    if (!set->layout)
        set->layout = pango_layout_new(painter->context);
    if (set->font_size != font.size || set->is_bold != font.is_bold) {
        PangoFontDescription *description = pango_font_description_new();
        pango_font_description_set_family_static(description, FONT_FAMILIES);
        pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
        pango_font_description_set_weight(description,
                                          font.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        pango_layout_set_font_description(set->layout, description);
        pango_font_description_free(description);
        *set = (SetText){set->layout, font.size, font.is_bold};
    }
    if (strcmp(pango_layout_get_text(set->layout), printable) != 0)
        pango_layout_set_text(set->layout, printable, -1);
    if (pango_layout_get_unknown_glyphs_count(set->layout) > 0)
        painter->unprintable = quote(span_of(printable));
    g_free(printable);
    return set->layout;
}

// A font that is wider than the layout has allowed for is narrowed, so that no labels overlap.
static void draw_text(Painter *painter, PixelPoint at, Font font, Span text) {
    static const double SHARE_ON_LEFT[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    if (text.length == 0 || font.size <= 0)
        return;
    cairo_t *cairo = cairo_of(painter);
    PangoLayoutLine *line =
        pango_layout_get_line_readonly(set_text((CairoPainter *)painter, text, font), 0);
    PangoRectangle extent;
    pango_layout_line_get_extents(line, NULL, &extent);
    const double width = (double)extent.width / PANGO_SCALE;
    const double allowed = estimate_text_width(text, font.size) + 1;
    cairo_save(cairo);
    cairo_translate(cairo, at.x, at.y + baseline_drop(font));
    if (width > allowed)
        cairo_scale(cairo, allowed / width, 1);
    cairo_new_path(cairo);
    cairo_move_to(cairo, -width * SHARE_ON_LEFT[font.alignment], 0);
    set_colour(cairo, font.colour);
    pango_cairo_show_layout_line(cairo, line);
    cairo_restore(cairo);
}

// ---- The painter

static void begin_scale(Painter *painter, PixelPoint corner, double scale) {
    cairo_save(cairo_of(painter));
    cairo_translate(cairo_of(painter), corner.x, corner.y);
    cairo_scale(cairo_of(painter), scale, scale);
}

static void end_scale(Painter *painter) {
    cairo_restore(cairo_of(painter));
}

void cairo_painter_open(CairoPainter *painter, cairo_t *cairo) {
    *painter =
        (CairoPainter){.painter = {draw_shape, draw_segment, draw_text, begin_scale, end_scale},
                       .cairo = cairo,
                       .fonts = pango_cairo_font_map_new()};
    painter->context = pango_font_map_create_context(painter->fonts);
    // Without hinting, a text has the same shape at every scale.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(painter->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(painter->context, FALSE);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
}

void cairo_painter_close(CairoPainter *painter) {
    for (size_t i = 0; i < COUNT_OF(painter->set_texts); i++)
        if (painter->set_texts[i].layout)
            g_object_unref(painter->set_texts[i].layout);
    g_object_unref(painter->context);
    g_object_unref(painter->fonts);
}
