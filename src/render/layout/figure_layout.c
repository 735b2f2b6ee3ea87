#include "render/layout/figure_layout.h"

#include <math.h>

#include "base/numeric.h"
#include "render/layout/gadget_labels.h"

// These lengths are in pixels.
enum {
    ROW_BAND_HEIGHT = 16,
    THIN_BAND_HEIGHT = 11, // This takes its place among cells that have shrunk.
    COLUMN_BAND_WIDTH = 40,
    X_AXIS_HEIGHT = 22,
    STRIP_GAP = 14,
    PADDING = 4, // The margin of a strip on a side that has no axis and no labels.
};

// Returns the size of a cell that has no number in it. The larger the board, the smaller it is.
static int32_t plain_cell_size(const Figure *figure) {
    const int32_t longer_side = max_i32(figure->columns.count, figure->rows.count);
    int32_t size = 16;
    if (longer_side <= 14)
        size = 40;
    else if (longer_side <= 40)
        size = 32;
    else if (figure_cell_count(figure) <= 40000)
        size = 24;
    if (figure->picture->is_ruled && figure->style.gadgets.count > 0)
        size = min_i32(size, 24);
    if (figure->style.is_close_up)
        return longer_side <= 8 ? 40 : 30;
    if (figure->style.is_small)
        size = min_i32(size, longer_side <= 10 ? 26 : 20);
    return size;
}

static int32_t choose_cell_size(const Figure *figure) {
    enum {
        MAX_LABELLED_CELLS = 250000, // A figure with more cells shows only their colours.
        UNLABELLED_CELL_SIZE = 2,
        GADGET_CELL_SIZE = 40, // On a board of numbers, a gadget's label may stand inside a cell.
        DIGIT_WIDTH = 6,
    };
    if (figure_cell_count(figure) > MAX_LABELLED_CELLS)
        return UNLABELLED_CELL_SIZE;
    int32_t size = plain_cell_size(figure);
    const int32_t highest = picture_highest_number(figure->picture);
    if (highest > 0 && figure->style.gadgets.count > 0 && figure->style.gadgets.items[0].width == 1)
        size = max_i32(size, GADGET_CELL_SIZE);
    // The longest number must fit, with the width of one digit to spare.
    return max_i32(size, DIGIT_WIDTH * (digits_of(highest) + 1));
}

static void set_slot_offsets(Axis *axis, int32_t slice_size, int32_t band_size) {
    for (int32_t i = 0; i < axis->count; i++) {
        const AxisSlot *slot = &axis->slots[i];
        axis->slots[i + 1].offset = slot->offset + (slot->hidden > 0 ? band_size : slice_size);
    }
}

// Returns the largest size of a slice at which the axis is no longer than `length`.
static int32_t fitting_slice_size(const Axis *axis, int32_t length, int32_t band_size) {
    int32_t bands = 0;
    for (int32_t i = 0; i < axis->count; i++)
        bands += axis->slots[i].hidden > 0;
    return (length - bands * band_size) / max_i32(1, axis->count - bands);
}

// Shrinks the cells to fit the room, and returns the width of a column. Tiles that are boxes are
// only made flatter, so that the columns of a tall board stay in place however its rows are folded.
static int32_t fit_cells(Figure *figure) {
    enum { LEAST_HEIGHT = 2, FLAT_CELL_WIDTH = 28, SIDE_MARGINS = 150, TOP_MARGINS = 70 };
    const PixelSize room = figure->style.room;
    const int32_t across =
        fitting_slice_size(&figure->columns, room.width - SIDE_MARGINS, COLUMN_BAND_WIDTH);
    const int32_t up =
        fitting_slice_size(&figure->rows, room.height - TOP_MARGINS, THIN_BAND_HEIGHT);
    const bool may_be_flat = figure->picture->shape == HP_SHAPE_BOX && !figure->picture->is_ruled;
    // A figure that is still too large is scaled down as a whole, with its labels.
    const int32_t width = max_i32(
        MIN_LABELLED_CELL_SIZE, min_i32(across, may_be_flat ? FLAT_CELL_WIDTH : figure->cell_size));
    figure->cell_size =
        max_i32(may_be_flat ? LEAST_HEIGHT : MIN_LABELLED_CELL_SIZE, min_i32(width, up));
    return may_be_flat ? width : figure->cell_size;
}

// Sets the size of a cell, and from it the offsets of all slots.
static void measure_cells(Figure *figure) {
    figure->cell_size = choose_cell_size(figure);
    const bool shrinks = figure->style.room.width > 0;
    const int32_t column_width = shrinks ? fit_cells(figure) : figure->cell_size;
    int32_t row_height = figure->cell_size;
    if (figure->picture->shape == HP_SHAPE_HEXAGON) {
        figure->hexagon_tip = hexagon_tip_of(figure->cell_size);
        if (figure->hexagon_tip > 0)
            row_height = 3 * figure->hexagon_tip;
    }
    set_slot_offsets(&figure->columns, column_width, COLUMN_BAND_WIDTH);
    set_slot_offsets(&figure->rows, row_height, shrinks ? THIN_BAND_HEIGHT : ROW_BAND_HEIGHT);
}

// Returns the slots that a gadget covers along an axis.
static Cell slots_covered(const Axis *axis, int32_t first, int32_t length) {
    return (Cell){axis_find_slot(axis, first), axis_find_slot(axis, first + length)};
}

// A slot that a gadget starts in is as large as a box, and the others are only gaps. A box that is
// not tall is widened to hold its label.
static void measure_schematic(Figure *figure) {
    enum { GAP = 10, LABEL_PADDING = 12, FEW_GADGETS = 80, SHORT_LABEL = 120, TALL = 6 };
    const GadgetList gadgets = figure->style.gadgets;
    AxisSlot *columns = figure->columns.slots;
    AxisSlot *rows = figure->rows.slots;
    // Until the end, the offset of each slot holds the size of the one before it.
    for (size_t i = 0; i < gadgets.count; i++) {
        const hp_gadget *gadget = &gadgets.items[i];
        const Cell across = slots_covered(&figure->columns, gadget->x, gadget->width);
        const Cell up = slots_covered(&figure->rows, gadget->y, gadget->height);
        const int32_t label = gadget_label_width(gadget->label) + LABEL_PADDING;
        const bool holds_label =
            up.y - up.x < TALL && (gadgets.count <= FEW_GADGETS || label <= SHORT_LABEL);
        const int32_t width = holds_label ? label - GAP * (across.y - across.x - 1) : 0;
        columns[across.x + 1].offset =
            max_i32(columns[across.x + 1].offset, max_i32(width, SCHEMATIC_SLOT_SIZE));
        rows[up.y].offset = SCHEMATIC_SLOT_SIZE;
    }
    for (int32_t x = 1; x <= figure->columns.count; x++)
        columns[x].offset = columns[x - 1].offset + max_i32(columns[x].offset, GAP);
    for (int32_t y = 1; y <= figure->rows.count; y++)
        rows[y].offset = rows[y - 1].offset + max_i32(rows[y].offset, GAP);
}

// Returns the width of the margin that holds the numbers of the rows.
static int32_t left_margin(const Figure *figure) {
    enum { GAP = 10 };
    if (figure->style.is_for_paper || figure->is_schematic)
        return PADDING;
    int32_t characters = digits_of(figure->picture->corner.y + figure->picture->height - 1);
    if (figure->rows.has_bands)
        characters += (int32_t)sizeof " rows" - 1;
    return characters * AXIS_FONT_SIZE * 5 / 8 + GAP; // No character there is wider than that.
}

// Returns into how many parts the columns (x) and the rows (y) are cut. A wide board becomes strips
// that are stacked, and a tall one becomes strips that stand side by side. The count is chosen so
// that the strips together are about ASPECT times as wide as they are high.
static Cell count_parts(const Figure *figure) {
    static const double ASPECT = 1.4;
    enum {
        MAX_UNCUT_LENGTH = 1300,  // A side of up to this many pixels is never cut.
        LABEL_MARGIN_GUESS = 130, // The labels have no places yet, so their margin is guessed.
    };
    if (figure->is_schematic || figure->style.room.width > 0)
        return (Cell){1, 1};
    const double width = figure->columns.slots[figure->columns.count].offset;
    const double height = figure->rows.slots[figure->rows.count].offset;
    const double margin = figure->style.gadgets.count > 0 ? LABEL_MARGIN_GUESS : 0;
    const double stacked = sqrt(width / ASPECT / (height + X_AXIS_HEIGHT + margin / 2));
    const double side_by_side = sqrt(ASPECT * height / (width + left_margin(figure) + margin));
    return (Cell){.x = width > MAX_UNCUT_LENGTH ? max_i32(1, (int32_t)(stacked + 0.5)) : 1,
                  .y = height > MAX_UNCUT_LENGTH ? max_i32(1, (int32_t)(side_by_side + 0.5)) : 1};
}

// Returns the first slot of a part, when an axis is cut into `parts` nearly equal parts.
static int32_t first_slot_of_part(const Axis *axis, int32_t part, int32_t parts) {
    assert(0 <= part && part <= parts);
    return (int32_t)(((int64_t)axis->count * part + parts - 1) / parts);
}

static void cut_into_strips(Figure *figure, Cell parts) {
    for (int32_t y = 0; y < parts.y; y++) {
        for (int32_t x = 0; x < parts.x; x++) {
            figure->strips[figure->strip_count++] =
                (Strip){.first = {first_slot_of_part(&figure->columns, x, parts.x),
                                  first_slot_of_part(&figure->rows, y, parts.y)},
                        .end = {first_slot_of_part(&figure->columns, x + 1, parts.x),
                                first_slot_of_part(&figure->rows, y + 1, parts.y)}};
        }
    }
}

// Returns the size of a strip's cells, with the tips of hexagons and the shift of their rows.
static PixelSize strip_size(const Figure *figure, const Strip *strip) {
    const Box slots = strip_slots_box(figure, strip, strip->first, strip->end);
    const int32_t row_shift = figure->hexagon_tip > 0 ? figure->cell_size / 2 : 0;
    return (PixelSize){slots.width + row_shift, slots.height + figure->hexagon_tip};
}

static int32_t bottom_margin(const Figure *figure) {
    if (figure->is_schematic)
        return figure->style.proof_gadgets->wires.count > 0 ? SCHEMATIC_BOTTOM_MARGIN : PADDING;
    return figure->style.is_for_paper ? PADDING : X_AXIS_HEIGHT;
}

// Places each strip with its labels, and sets the size of the figure. Returns false if memory ran
// out.
static bool place_strips(Figure *figure, bool side_by_side) {
    PixelPoint corner = {0, 0}; // The top left of the next strip's margins.
    int32_t bottom = 0;         // The lowest edge of any strip's cells.
    int32_t below = bottom_margin(figure);
    for (size_t i = 0; i < figure->strip_count; i++) {
        Strip *strip = &figure->strips[i];
        LabelMargins margins;
        if (!gadget_labels_add(figure, strip, &margins))
            return false;
        const PixelSize size = strip_size(figure, strip);
        strip->box = (Box){.x = corner.x + left_margin(figure),
                           .y = corner.y + margins.top + PADDING,
                           .width = size.width,
                           .height = size.height};
        bottom = max_i32(bottom, strip->box.y + size.height);
        figure->size.width =
            max_i32(figure->size.width, strip->box.x + size.width + margins.right + PADDING);
        below = max_i32(below, margins.bottom);
        figure->size.height = bottom + below;
        if (side_by_side)
            corner.x = figure->size.width + STRIP_GAP;
        else
            corner.y = figure->size.height + STRIP_GAP;
    }
    // Strips that are side by side stand on the same level.
    for (size_t i = 0; side_by_side && i < figure->strip_count; i++)
        figure->strips[i].box.y = bottom - figure->strips[i].box.height;
    return true;
}

static bool lay_out_axes(Figure *figure, Folding folding) {
    memory_free(figure->columns.slots);
    memory_free(figure->rows.slots);
    figure->rows.slots = NULL;
    const GadgetList gadgets = figure->style.gadgets;
    return axis_lay_out(&figure->columns, AXIS_X, figure->picture, figure->tile_styles, gadgets,
                        folding) &&
           axis_lay_out(&figure->rows, AXIS_Y, figure->picture, figure->tile_styles, gadgets,
                        folding);
}

// Chooses the slots of both axes, and whether the figure is a schematic. Returns false if memory
// ran out.
static bool choose_slots(Figure *figure) {
    enum { MAX_READABLE_CELLS = 4000, MAX_READABLE_SIDE = 400 };
    const FigureStyle *style = &figure->style;
    const SchematicChoice choice = style->gadgets.count > 0 ? style->schematic : SCHEMATIC_NEVER;
    const Folding folding = style->is_close_up ? FOLD_CLOSE_UP : FOLD_LONG_AXIS;
    if (choice != SCHEMATIC_ALWAYS &&
        !lay_out_axes(figure, style->is_unfolded ? FOLD_NOTHING : folding))
        return false;
    const bool is_large =
        (style->room.width == 0 && figure_cell_count(figure) > MAX_READABLE_CELLS) ||
        max_i32(figure->columns.count, figure->rows.count) > MAX_READABLE_SIDE;
    figure->is_schematic = choice == SCHEMATIC_ALWAYS || (choice == SCHEMATIC_IF_LARGE && is_large);
    // A schematic keeps the gadgets where they started.
    if (figure->is_schematic)
        figure->style.gadgets.items = style->proof_gadgets->items;
    return !figure->is_schematic || lay_out_axes(figure, FOLD_SCHEMATIC);
}

bool figure_lay_out(Figure *figure, const Picture *picture, const TileStyle *tile_styles,
                    FigureStyle style, hp_error *error) {
    enum { MAX_DRAWN_CELLS = 1 << 24 };
    *figure = (Figure){.picture = picture, .tile_styles = tile_styles, .style = style};
    if (!choose_slots(figure))
        return fail_memory(error, NULL);
    if (figure->is_schematic)
        measure_schematic(figure);
    else if (figure_cell_count(figure) > MAX_DRAWN_CELLS)
        return fail_input(error, 0, "the picture would have %zu cells; the limit is %d",
                          figure_cell_count(figure), MAX_DRAWN_CELLS);
    else
        measure_cells(figure);

    const Cell parts = count_parts(figure);
    figure->strips = memory_alloc(NULL, (size_t)parts.x * (size_t)parts.y, sizeof(Strip));
    if (!figure->strips)
        return fail_memory(error, NULL);
    cut_into_strips(figure, parts);
    const bool is_printed = style.is_for_paper && figure->strip_count == 1 &&
                            !figure->rows.has_bands && !figure->columns.has_bands &&
                            figure->cell_size >= MIN_LABELLED_CELL_SIZE;
    return (place_strips(figure, parts.y > 1) &&
            (!is_printed || ruled_board_open(&figure->ruled, picture, figure->cell_size))) ||
           fail_memory(error, NULL);
}

void figure_free(Figure *figure) {
    memory_free(figure->columns.slots);
    memory_free(figure->rows.slots);
    memory_free(figure->strips);
    memory_free(figure->labels);
    ruled_board_close(&figure->ruled);
    *figure = (Figure){0};
}
