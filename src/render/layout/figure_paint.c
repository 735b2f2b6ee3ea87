#include "render/layout/figure_paint.h"

#include <stdio.h>

#include "base/numeric.h"
#include "render/features/feature_paint.h"
#include "render/layout/gadget_paint.h"

enum {
    RGB_EMPTY_DOT = 0xC3C8CF,    // The speck that stands for an empty cell among dots.
    RGB_CELL_OUTLINE = 0x8B929B, // The outline of a ruled cell or of a white tile, and a hole.
    RGB_CLUE_CELL = 0xDFE3E8,    // The background of a number that the puzzle gives.
    RGB_FILLER_CLUE_CELL =
        0xB9BFC7, // The same on a reduction's board, where clues only fill space.
    RGB_FILLER_CLUE = 0x454C55,
    RGB_WRITTEN_NUMBER = 0x005A9E, // A number that a move wrote.
    RGB_PROOF_PATH = 0xFFB03A,     // The part of the path that is not clues, on such a board.
    RGB_PATH = 0xF5C98A,           // The path through the numbers.
};

// The strip that is being painted.
typedef struct {
    const Figure *figure;
    const Strip *strip;
    Painter *painter;
    PixelPoint corner; // The top left of the strip's cells, in the painter's coordinates.
} PaintContext;

// ---- Geometry

// Moves a box from the strip's coordinates to the painter's.
static Box to_painter(const PaintContext *context, Box box) {
    return (Box){box.x + context->corner.x, box.y + context->corner.y, box.width, box.height};
}

// Returns where the slots from `first` up to but not including `end` are painted.
static Box slots_box(const PaintContext *context, Cell first, Cell end) {
    return to_painter(context, strip_slots_box(context->figure, context->strip, first, end));
}

// Returns where the cell in this slot is painted.
static Box cell_box(const PaintContext *context, Cell slot) {
    const Figure *figure = context->figure;
    Box box = slots_box(context, slot, (Cell){slot.x + 1, slot.y + 1});
    if (picture_row_is_shifted(figure->picture, figure->rows.slots[slot.y].slice))
        box.x += figure->cell_size / 2;
    box.height += figure->hexagon_tip;
    return box;
}

// Returns the cell in a slot. A band has the cells of the first row or column that it hides.
static PictureCell cell_in_slot(const Figure *figure, Cell slot) {
    assert(cell_is_inside(slot, figure->columns.count, figure->rows.count));
    return *picture_at(figure->picture, figure->columns.slots[slot.x].slice,
                       figure->rows.slots[slot.y].slice);
}

// ---- Cells

// Centres a label in a box. It chooses the font's size and alignment itself: the size is half the
// width of the box, or less if the label would then take more than 88% of that width.
static void paint_fitted_label(Painter *painter, Box box, const char *label, Font font) {
    enum { LEAST_FONT_SIZE = 5 }; // A smaller label could not be read, and is left out.
    const Span text = span_of(label);
    if (text.length == 0)
        return;
    const int32_t width_at_size_100 = max_i32(estimate_text_width(text, 100), 1);
    font.size =
        min_i32(min_i32(box.width / 2, box.height * 3 / 4), box.width * 88 / width_at_size_100);
    font.alignment = ALIGN_CENTRE;
    if (font.size >= LEAST_FONT_SIZE)
        painter->draw_text(painter, box_centre(box), font, text);
}

static int32_t corner_radius(hp_shape shape, int32_t width) {
    switch (shape) {
    case HP_SHAPE_HEXAGON:
        return RADIUS_HEXAGON;
    case HP_SHAPE_DOT:
        return width / 2;
    case HP_SHAPE_GEM:
        return width * 3 / 10;
    default:
        return width / 8;
    }
}

void figure_paint_tile(Painter *painter, Box box, hp_shape shape, const TileStyle *style) {
    const Rgb colour = style->colour->rgb;
    box = box_inset(box, shape == HP_SHAPE_DOT ? box.width / 12 : 1);
    // Only a white tile needs an outline.
    painter->draw_shape(painter, box,
                        (ShapeStyle){.radius = corner_radius(shape, box.width),
                                     .fill = colour,
                                     .outline = RGB_CELL_OUTLINE,
                                     .outline_width = colour == RGB_PAPER ? 1 : 0});
    paint_fitted_label(painter, box, style->label,
                       (Font){.colour = tile_style_ink(style), .is_bold = !style->is_filler});
}

static bool are_clues_filler(const Figure *figure) {
    return figure->style.proof_gadgets && figure->style.proof_gadgets->count > 0;
}

// Paints the part of a cell that lies under the path: a tile, or a box to write in.
static void paint_cell_body(const PaintContext *context, Box box, PictureCell cell) {
    const Picture *picture = context->figure->picture;
    Painter *painter = context->painter;
    box = features_paint_under(painter, box, cell.features);
    if (picture->is_ruled) {
        const Rgb clue_colour =
            are_clues_filler(context->figure) ? RGB_FILLER_CLUE_CELL : RGB_CLUE_CELL;
        const bool is_hole = cell.symbol != SYMBOL_EMPTY;
        painter->draw_shape(
            painter, box,
            (ShapeStyle){.radius = picture->shape == HP_SHAPE_HEXAGON ? RADIUS_HEXAGON : 0,
                         .fill = is_hole      ? RGB_CELL_OUTLINE
                                 : cell.fixed ? clue_colour
                                              : RGB_PAPER,
                         .outline = RGB_CELL_OUTLINE,
                         .outline_width = 1});
    } else if (cell.symbol != SYMBOL_EMPTY) {
        // A wall is always square.
        figure_paint_tile(painter, box, cell.fixed ? HP_SHAPE_BOX : picture->shape,
                          &context->figure->tile_styles[cell.symbol]);
    } else if (picture->shape == HP_SHAPE_DOT && cell.features.piece == HP_FEATURE_NONE) {
        enum { SPECK_RADIUS = 2 };
        painter->draw_shape(painter, box_inset(box, box.width / 2 - SPECK_RADIUS),
                            (ShapeStyle){.radius = SPECK_RADIUS, .fill = RGB_EMPTY_DOT});
    }
}

static void paint_outline(Painter *painter, Box box, int32_t radius, Rgb colour, int32_t width) {
    painter->draw_shape(
        painter, box,
        (ShapeStyle){.radius = radius, .fill = NO_FILL, .outline = colour, .outline_width = width});
}

// Paints the part of a cell that lies over the path: its piece or number, and the mark of the next
// move.
static void paint_cell_overlay(const PaintContext *context, Box box, PictureCell cell) {
    Painter *painter = context->painter;
    if (has_features(cell.features))
        features_paint_over(painter, box, context->figure->picture->shape, cell.features);
    if (cell.number > 0) {
        char digits[16];
        snprintf(digits, sizeof digits, "%d", cell.number);
        const bool is_filler = cell.fixed && are_clues_filler(context->figure);
        const Rgb clue_ink = is_filler ? RGB_FILLER_CLUE : RGB_INK;
        paint_fitted_label(painter, box_inset(box, 2), digits,
                           (Font){.colour = cell.fixed ? clue_ink : RGB_WRITTEN_NUMBER,
                                  .is_bold = cell.fixed && !is_filler});
    }
    if (cell.marked) {
        // A white ring inside a dark one shows on a tile of any colour.
        const int32_t radius = corner_radius(context->figure->picture->shape, box.width - 2);
        paint_outline(painter, box_inset(box, 3), radius > 2 ? radius - 2 : radius, RGB_PAPER, 2);
        paint_outline(painter, box_inset(box, 1), radius, RGB_INK, 2);
    }
}

// A ring is larger than its cell, and lies over everything else.
static void paint_ring(const PaintContext *context, Box box, PictureCell cell) {
    enum { RGB_RING = 0xE0007A, OVERHANG = 4 };
    box = box_inset(box, -OVERHANG);
    if (!cell.ringed)
        return;
    const int32_t radius = min_i32(box.width, box.height) / 2;
    paint_outline(context->painter, box, radius, RGB_PAPER, 7);
    paint_outline(context->painter, box, radius, RGB_RING, 4);
}

// Paints one layer of every cell of the strip that no band hides.
static void paint_each_cell(const PaintContext *context,
                            void (*paint_layer)(const PaintContext *, Box, PictureCell)) {
    const Figure *figure = context->figure;
    const Strip *strip = context->strip;
    for (int32_t y = strip->first.y; y < strip->end.y; y++) {
        for (int32_t x = strip->first.x; x < strip->end.x; x++) {
            const Cell slot = {x, y};
            if (figure->rows.slots[y].hidden == 0 && figure->columns.slots[x].hidden == 0)
                paint_layer(context, cell_box(context, slot), cell_in_slot(figure, slot));
        }
    }
}

static bool look_alike_without_labels(PictureCell a, PictureCell b) {
    return a.symbol == b.symbol && a.marked == b.marked && (a.number != 0) == (b.number != 0);
}

// Paints cells that are too small for labels. Like cells that are side by side become one box.
static void paint_merged_cells(const PaintContext *context) {
    const Figure *figure = context->figure;
    const Strip *strip = context->strip;
    for (int32_t y = strip->first.y; y < strip->end.y; y++) {
        int32_t x = strip->first.x;
        while (x < strip->end.x) {
            const PictureCell cell = cell_in_slot(figure, (Cell){x, y});
            int32_t end = x + 1;
            while (end < strip->end.x &&
                   look_alike_without_labels(cell, cell_in_slot(figure, (Cell){end, y})))
                end++;
            if (cell.symbol != SYMBOL_EMPTY || cell.number > 0 || cell.marked)
                context->painter->draw_shape(
                    context->painter, slots_box(context, (Cell){x, y}, (Cell){end, y + 1}),
                    (ShapeStyle){.fill = figure->tile_styles[cell.symbol].colour->rgb,
                                 .outline = RGB_INK,
                                 .outline_width = cell.marked});
            x = end;
        }
    }
}

// ---- Segments between cells

// Finds where the centre of a board's cell is painted. Returns false if it is in another strip.
static bool find_centre(const PaintContext *context, Cell cell, PixelPoint *centre) {
    const Strip *strip = context->strip;
    const Cell slot = {axis_find_slot(&context->figure->columns, cell.x),
                       axis_find_slot(&context->figure->rows, cell.y)};
    if (slot.x < strip->first.x || slot.x >= strip->end.x || slot.y < strip->first.y ||
        slot.y >= strip->end.y)
        return false;
    *centre = box_centre(cell_box(context, slot));
    return true;
}

// Joins the centres of two cells of the board, if both are in the strip. At each end it leaves out
// `gap_percent` of the distance from one cell to the next.
static void join_cells(const PaintContext *context, Cell a, Cell b, Rgb colour,
                       int32_t gap_percent) {
    PixelPoint from;
    PixelPoint to;
    if (!find_centre(context, a, &from) || !find_centre(context, b, &to))
        return;
    const int32_t cells = max_i32(max_i32(abs(b.x - a.x), abs(b.y - a.y)), 1);
    const PixelPoint gap = {(to.x - from.x) * gap_percent / 100 / cells,
                            (to.y - from.y) * gap_percent / 100 / cells};
    context->painter->draw_segment(context->painter, (PixelPoint){from.x + gap.x, from.y + gap.y},
                                   (PixelPoint){to.x - gap.x, to.y - gap.y},
                                   context->figure->cell_size / 7 + 1, colour);
}

// Joins a cell that has a number to any cell round it that has the next number.
static void join_to_next_number(const PaintContext *context, Cell cell) {
    const Picture *picture = context->figure->picture;
    const int32_t number = picture_at(picture, cell.x, cell.y)->number;
    const bool is_filler =
        are_clues_filler(context->figure) && picture_at(picture, cell.x, cell.y)->fixed;
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++)
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++)
            if (cell_is_inside((Cell){x, y}, picture->width, picture->height) &&
                picture_at(picture, x, y)->number == number + 1 &&
                !(is_filler && picture_at(picture, x, y)->fixed))
                join_cells(context, cell, (Cell){x, y},
                           are_clues_filler(context->figure) ? RGB_PROOF_PATH : RGB_PATH, 0);
}

static void paint_path(const PaintContext *context) {
    const Picture *picture = context->figure->picture;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            if (picture_at(picture, x, y)->number > 0)
                join_to_next_number(context, (Cell){x, y});
}

// Joins the cells of the next move, in the order in which it visits them.
static void paint_joined_cells(const PaintContext *context) {
    enum { GAP_PERCENT = 40 }; // The segments lie over the tiles, and must not hide their labels.
    const Move move = context->figure->picture->joined_cells;
    for (size_t i = 1; i < move.count; i++)
        join_cells(context, move.cells[i - 1], move.cells[i], RGB_INK, GAP_PERCENT);
}

// ---- Axes and bands

// Paints a band as a zigzag along its box. A band on the y axis hides rows, and so lies flat.
static void paint_band(Painter *painter, Box box, AxisName axis, Rgb ink) {
    enum { SEGMENT_LENGTH = 8, AMPLITUDE = 3 };
    const PixelPoint centre = box_centre(box);
    const int32_t length = axis == AXIS_Y ? box.width : box.height;
    for (int32_t at = SEGMENT_LENGTH / 2; at + SEGMENT_LENGTH <= length; at += SEGMENT_LENGTH) {
        const int32_t offset = at / SEGMENT_LENGTH % 2 == 1 ? AMPLITUDE : -AMPLITUDE;
        const int32_t end = at + SEGMENT_LENGTH;
        if (axis == AXIS_Y)
            painter->draw_segment(painter, (PixelPoint){box.x + at, centre.y + offset},
                                  (PixelPoint){box.x + end, centre.y - offset}, 1, ink);
        else
            painter->draw_segment(painter, (PixelPoint){centre.x + offset, box.y + at},
                                  (PixelPoint){centre.x - offset, box.y + end}, 1, ink);
    }
}

// Returns where the whole row or column in a slot of this axis is painted.
static Box slice_box(const PaintContext *context, AxisName axis, int32_t slot) {
    const Strip *strip = context->strip;
    if (axis == AXIS_Y)
        return slots_box(context, (Cell){strip->first.x, slot}, (Cell){strip->end.x, slot + 1});
    return slots_box(context, (Cell){slot, strip->first.y}, (Cell){slot + 1, strip->end.y});
}

// Writes the number of a row or a column, or else how many of them a band hides.
static void write_axis_label(AxisSlot slot, AxisName axis, Cell corner, char *label, size_t size) {
    if (slot.hidden == 0)
        snprintf(label, size, "%d", slot.slice + (axis == AXIS_Y ? corner.y : corner.x));
    else if (axis == AXIS_Y)
        snprintf(label, size, "%d rows", slot.hidden);
    else
        snprintf(label, size, "+%d", slot.hidden);
}

// Paints a label to the left of the row, or below the column, that `box` covers.
static void paint_axis_label(const PaintContext *context, AxisName axis, Box box, Span label,
                             bool is_band) {
    enum { LEFT_GAP = 6, DROP = 11 };
    const int32_t tip = context->figure->hexagon_tip;
    const PixelPoint at = axis == AXIS_Y
                              ? (PixelPoint){box.x - LEFT_GAP, box_centre(box).y + tip / 2}
                              : (PixelPoint){box_centre(box).x, box.y + box.height + tip + DROP};
    const Font font = {.size = AXIS_FONT_SIZE,
                       .colour = is_band ? RGB_INK : RGB_FAINT_INK,
                       .alignment = axis == AXIS_Y ? ALIGN_RIGHT : ALIGN_CENTRE,
                       .is_bold = is_band};
    context->painter->draw_text(context->painter, at, font, label);
}

// Paints the bands and the labels of an axis. The number of a row or a column is left out if it
// would touch the label before it, but a band always gets its label.
static void paint_axis(const PaintContext *context, AxisName axis) {
    enum { PADDING = 2, TINY_CELL_GAP = 30 };
    const Figure *figure = context->figure;
    const Strip *strip = context->strip;
    const AxisSlot *slots = axis == AXIS_Y ? figure->rows.slots : figure->columns.slots;
    const int32_t first = axis == AXIS_Y ? strip->first.y : strip->first.x;
    const int32_t end = axis == AXIS_Y ? strip->end.y : strip->end.x;
    // Beside tiny cells the numbers would follow each other with no break, so they get a gap.
    // Among bands they would leave no room for the bands' labels, so they are left out.
    const int32_t gap = figure->cell_size < MIN_LABELLED_CELL_SIZE ? TINY_CELL_GAP : 0;
    const bool labels_only_bands = gap > 0 && axis == AXIS_Y && figure->rows.has_bands;
    int32_t free_from = INT32_MIN; // The offset at which the next label may start.
    for (int32_t i = first; i < end; i++) {
        const Box box = slice_box(context, axis, i);
        const bool is_band = slots[i].hidden > 0;
        // Tiny cells would be lost among white bands, so there a band keeps the colours that it
        // hides.
        if (is_band && gap == 0)
            context->painter->draw_shape(context->painter, box, (ShapeStyle){.fill = RGB_PAPER});
        if (is_band && gap > 0)
            paint_band(
                context->painter,
                (Box){box.x + (axis == AXIS_X), box.y + (axis == AXIS_Y), box.width, box.height},
                axis, RGB_PAPER);
        if (is_band)
            paint_band(context->painter, box, axis, RGB_FAINT_INK);
        if (figure->style.is_for_paper)
            continue;
        char label[24];
        write_axis_label(slots[i], axis, figure->picture->corner, label, sizeof label);
        const int32_t length =
            axis == AXIS_Y ? AXIS_FONT_SIZE : estimate_text_width(span_of(label), AXIS_FONT_SIZE);
        const int32_t half_length = (length + PADDING) / 2;
        const int32_t middle = (slots[i].offset + slots[i + 1].offset) / 2;
        if (is_band || (!labels_only_bands && middle - half_length >= free_from)) {
            paint_axis_label(context, axis, box, span_of(label), is_band);
            free_from = middle + half_length + gap;
        }
    }
}

// ---- The figure

static void paint_cells_and_axes(const PaintContext *context) {
    const Figure *figure = context->figure;
    const Strip *strip = context->strip;
    const Box board = to_painter(context, (Box){0, 0, strip->box.width, strip->box.height});
    if (!figure->picture->is_ruled)
        context->painter->draw_shape(context->painter, board,
                                     (ShapeStyle){.radius = 3, .fill = RGB_BOARD});
    if (figure->ruled.picture) {
        ruled_board_paint(&figure->ruled, context->painter, context->corner,
                          figure->style.draws_path);
    } else if (figure->cell_size < MIN_LABELLED_CELL_SIZE) {
        paint_merged_cells(context);
        paint_outline(context->painter, board, 0, RGB_CELL_OUTLINE, 1);
    } else {
        paint_each_cell(context, paint_cell_body);
        if (figure->style.draws_path)
            paint_path(context);
        paint_each_cell(context, paint_cell_overlay);
        paint_joined_cells(context);
    }
    paint_axis(context, AXIS_X);
    paint_axis(context, AXIS_Y);
}

void figure_paint(const Figure *figure, Painter *painter, PixelPoint corner) {
    for (size_t i = 0; i < figure->strip_count; i++) {
        const Strip *strip = &figure->strips[i];
        const PaintContext context = {
            figure, strip, painter, {corner.x + strip->box.x, corner.y + strip->box.y}};
        if (!figure->is_schematic)
            paint_cells_and_axes(&context);
        gadgets_paint(figure, strip, painter, context.corner);
        if (!figure->is_schematic)
            paint_each_cell(&context, paint_ring);
    }
}
