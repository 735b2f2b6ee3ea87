#include "render/layout/gadget_paint.h"

#include "base/numeric.h"
#include "render/layout/gadget_labels.h"

// The kinds of gadget take these in turn. The first of each pair is dark enough for text, and
// unlike the tiles. The second fills a box of a schematic.
static const Rgb KIND_COLOURS[][2] = {{0x1F2328, 0xF1F2F4},
                                      {0x7B1FA2, 0xF3E8F8},
                                      {0x00606B, 0xE0F2F3},
                                      {0xA3123A, 0xFBE9EE},
                                      {0x5F4300, 0xF8F0DA}};
enum { RGB_ACTIVE = 0xFFE066, RGB_WIRE = 0x4A525C, RADIUS = 3, DOT_RADIUS = 4 };

typedef struct {
    const Figure *figure;
    const Strip *strip;
    Painter *painter;
    PixelPoint corner;
} GadgetPainter;

static const Rgb *colours_of(const GadgetLabel *label) {
    return KIND_COLOURS[(size_t)label->kind % COUNT_OF(KIND_COLOURS)];
}

static PixelPoint shifted(const GadgetPainter *context, int32_t x, int32_t y) {
    return (PixelPoint){context->corner.x + x, context->corner.y + y};
}

static void paint_box(const GadgetPainter *context, Box box, ShapeStyle style) {
    const PixelPoint at = shifted(context, box.x, box.y);
    context->painter->draw_shape(context->painter, (Box){at.x, at.y, box.width, box.height}, style);
}

// Joins the points in their order.
static void paint_line(const GadgetPainter *context, const PixelPoint *points, size_t count,
                       Rgb colour) {
    for (size_t i = 1; i < count; i++)
        context->painter->draw_segment(context->painter,
                                       shifted(context, points[i - 1].x, points[i - 1].y),
                                       shifted(context, points[i].x, points[i].y), 1, colour);
}

static void paint_dot(const GadgetPainter *context, PixelPoint at, int32_t radius, Rgb colour) {
    paint_box(context, (Box){at.x - radius, at.y - radius, 2 * radius, 2 * radius},
              (ShapeStyle){.radius = radius, .fill = colour});
}

// ---- Outlines and boxes

static bool is_lit(const GadgetPainter *context, const GadgetLabel *label) {
    const bool *is_active = context->figure->style.gadgets.is_active;
    return is_active && is_active[label->gadget];
}

static void paint_outline(const GadgetPainter *context, const GadgetLabel *label) {
    ShapeStyle style = {
        .radius = RADIUS, .fill = NO_FILL, .outline = RGB_PAPER, .outline_width = 4};
    if (is_lit(context, label))
        style = (ShapeStyle){
            .radius = RADIUS, .fill = NO_FILL, .outline = RGB_ACTIVE, .outline_width = 8};
    // The wider, pale outline sets the coloured one off from the tiles.
    if (!context->figure->is_schematic)
        paint_box(context, label->box, style);
    style.outline = colours_of(label)[0];
    style.outline_width = 2;
    paint_box(context, label->box, style);
}

static void fill_box(const GadgetPainter *context, const GadgetLabel *label) {
    paint_box(context, label->box,
              (ShapeStyle){.radius = RADIUS,
                           .fill = is_lit(context, label) ? RGB_ACTIVE : colours_of(label)[1]});
}

// ---- Wires

static Box box_of_gadget(const GadgetPainter *context, int64_t index) {
    const Figure *figure = context->figure;
    const hp_gadget *gadget = &figure->style.gadgets.items[index];
    return strip_slots_box(figure, context->strip,
                           (Cell){axis_find_slot(&figure->columns, gadget->x),
                                  axis_find_slot(&figure->rows, gadget->y)},
                           (Cell){axis_find_slot(&figure->columns, gadget->x + gadget->width),
                                  axis_find_slot(&figure->rows, gadget->y + gadget->height)});
}

// A wire runs straight if one box lies across the way of the other, and ends in a dot. Between
// boxes that stand in one row it dips into a lane below them.
static void paint_wire(const GadgetPainter *context, int64_t from_index, int64_t to_index) {
    enum { LANES = 10, LANE_HEIGHT = SCHEMATIC_BOTTOM_MARGIN / (LANES + 1) };
    const Box from = box_of_gadget(context, from_index);
    const Box to = box_of_gadget(context, to_index);
    const PixelPoint a = {from.x + from.width / 2, from.y + from.height / 2};
    const PixelPoint b = {to.x + to.width / 2, to.y + to.height / 2};
    const bool is_level = to.y < a.y && a.y < to.y + to.height;
    const bool is_plumb = from.x < b.x && b.x < from.x + from.width;
    PixelPoint end = {b.x, a.y};
    if (is_level && !is_plumb && to.height > 3 * from.height) {
        paint_line(context, (PixelPoint[]){{from.x + from.width, a.y}, end}, 2, RGB_WIRE);
    } else if (is_plumb && !is_level) {
        paint_line(context, (PixelPoint[]){{b.x, b.y < a.y ? to.y + to.height : to.y}, end}, 2,
                   RGB_WIRE);
    } else if (is_level && !is_plumb) {
        const int32_t lane =
            context->strip->box.height + LANE_HEIGHT * (1 + (int32_t)(from_index % LANES));
        end = (PixelPoint){b.x + (int32_t)(from_index % LANES) - LANES / 2, to.y + to.height};
        paint_line(context,
                   (PixelPoint[]){{a.x, from.y + from.height}, {a.x, lane}, {end.x, lane}, end}, 4,
                   RGB_WIRE);
    } else if (!is_plumb) {
        const bool rises = b.y < a.y;
        end = (PixelPoint){b.x, rises ? to.y + to.height : to.y};
        paint_line(context, (PixelPoint[]){{a.x, rises ? from.y : from.y + from.height}, end}, 2,
                   RGB_WIRE);
    }
    paint_dot(context, end, DOT_RADIUS, RGB_WIRE);
}

// ---- Labels

// Centres a label in a cell, with each word below the one before.
static void paint_label_in_cell(const GadgetPainter *context, const GadgetLabel *label) {
    const Box box = label->box;
    Span text = span_of(label->text);
    const Font font = {
        .size = box.width / 4, .colour = colours_of(label)[0], .alignment = ALIGN_CENTRE};
    const int32_t pitch = font.size + 1;
    PixelPoint at = shifted(context, box.x + box.width / 2, box.y + box.height / 2);
    at.y -= ((int32_t)span_count_words(text) - 1) * pitch / 2;
    for (Span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        context->painter->draw_text(context->painter, at, font, word);
        at.y += pitch;
    }
}

static void paint_leader(const GadgetPainter *context, const GadgetLabel *label) {
    enum { TEXT_GAP = 4, HALF_HEIGHT = GADGET_FONT_SIZE / 2 };
    const Rgb colour = colours_of(label)[0];
    const PixelPoint anchor = label->anchor;
    if (label->place == LABEL_IN_TOP_MARGIN)
        paint_line(context, (PixelPoint[]){anchor, {anchor.x, label->at.y - HALF_HEIGHT}}, 2,
                   colour);
    else
        paint_line(context,
                   (PixelPoint[]){anchor,
                                  {context->strip->box.width + TEXT_GAP, anchor.y},
                                  {label->at.x - TEXT_GAP, label->at.y}},
                   3, colour);
    paint_dot(context, anchor, 3, colour);
}

static void paint_label(const GadgetPainter *context, const GadgetLabel *label) {
    Font font = {.size = GADGET_FONT_SIZE, .colour = colours_of(label)[0], .is_bold = true};
    PixelPoint at = label->at;
    const int32_t width = gadget_label_width(label->text);
    const Box behind = {at.x, at.y - GADGET_FONT_SIZE / 2 - 2, width, GADGET_FONT_SIZE + 3};
    if (is_lit(context, label) &&
        (label->place == LABEL_IN_TOP_MARGIN || label->place == LABEL_IN_RIGHT_MARGIN))
        paint_box(context, behind, (ShapeStyle){.fill = RGB_ACTIVE});
    if (label->place == LABEL_ABOVE) {
        // This covers what the empty cells above the gadget have painted.
        paint_box(context, behind,
                  (ShapeStyle){.fill = is_lit(context, label) ? RGB_ACTIVE : RGB_BOARD});
        font.alignment = ALIGN_CENTRE;
        at.x += width / 2;
    }
    if (label->place == LABEL_IN_CELL)
        paint_label_in_cell(context, label);
    else if (label->place != LABEL_LEFT_OUT)
        context->painter->draw_text(context->painter, shifted(context, at.x, at.y), font,
                                    span_of(label->text));
}

void gadgets_paint(const Figure *figure, const Strip *strip, Painter *painter, PixelPoint corner) {
    assert(strip->first_label <= strip->end_label && strip->end_label <= figure->label_count);
    const GadgetPainter context = {figure, strip, painter, corner};
    const GadgetLabel *labels = figure->labels;
    // The labels in boxes come first in the list, and their boxes are filled last, to lie on top.
    for (size_t i = strip->end_label; figure->is_schematic && i-- > strip->first_label;)
        fill_box(&context, &labels[i]);
    for (size_t i = strip->first_label; i < strip->end_label; i++)
        paint_outline(&context, &labels[i]);
    const Rows *wires = figure->is_schematic ? &figure->style.proof_gadgets->wires : &(Rows){0};
    for (size_t i = 0; i < wires->count; i++)
        paint_wire(&context, rows_get(wires, i).items[0], rows_get(wires, i).items[1]);
    for (size_t i = strip->first_label; i < strip->end_label; i++)
        if (labels[i].place == LABEL_IN_TOP_MARGIN || labels[i].place == LABEL_IN_RIGHT_MARGIN)
            paint_leader(&context, &labels[i]);
    for (size_t i = strip->first_label; i < strip->end_label; i++)
        paint_label(&context, &labels[i]);
}
