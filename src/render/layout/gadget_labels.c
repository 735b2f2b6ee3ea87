#include "render/layout/gadget_labels.h"

#include <stdlib.h>
#include <string.h>

#include "base/numeric.h"

// Labels that find no free lane among this many share the last one, and may overlap there.
enum { MAX_LANES = 12 };

static int32_t label_width(const char *text) {
    return estimate_text_width(span_of(text), GADGET_FONT_SIZE);
}

int32_t gadget_labels_widest(GadgetList gadgets) {
    int32_t widest = 0;
    for (size_t i = 0; i < gadgets.count; i++)
        widest = max_i32(widest, label_width(gadgets.items[i].label));
    return widest;
}

// Returns true if row `y` holds no tile and no number in the gadget's columns.
static bool is_row_empty(const Picture *picture, const hp_gadget *gadget, int32_t y) {
    assert(0 <= y && y < picture->height);
    const int32_t end = min_i32(gadget->x + gadget->width, picture->width);
    for (int32_t x = max_i32(gadget->x, 0); x < end; x++) {
        const PictureCell *cell = picture_at(picture, x, y);
        if (cell->symbol != SYMBOL_EMPTY || cell->number != 0)
            return false;
    }
    return true;
}

// Chooses the margin that tells a gadget apart from the others of its kind, which are next to it in
// the list. If they stand side by side, that is the top margin, and if they are stacked, the right.
static LabelPlace choose_margin(const Figure *figure, size_t index) {
    const GadgetList gadgets = figure->style.gadgets;
    const hp_gadget *gadget = &gadgets.items[index];
    int side_by_side = 0;
    int stacked = 0;
    for (size_t i = index > 0 ? index - 1 : 0; i <= index + 1 && i < gadgets.count; i++) {
        const hp_gadget *other = &gadgets.items[i];
        side_by_side += other->y == gadget->y && other->height == gadget->height;
        stacked += other->x == gadget->x && other->width == gadget->width;
    }
    if (side_by_side != stacked)
        return side_by_side > stacked ? LABEL_IN_TOP_MARGIN : LABEL_IN_RIGHT_MARGIN;

    // The neighbours do not decide, so the top margin goes to a gadget that takes a smaller share
    // of the board's width than of its height.
    const int64_t rows = axis_find_slot(&figure->rows, gadget->y + gadget->height) -
                         axis_find_slot(&figure->rows, gadget->y);
    const bool is_narrow =
        (int64_t)gadget->width * figure->rows.count < rows * figure->picture->width;
    return is_narrow ? LABEL_IN_TOP_MARGIN : LABEL_IN_RIGHT_MARGIN;
}

// Returns true if the label fits into empty cells above the gadget, whose outline is `box`.
static bool fits_above(const Figure *figure, const hp_gadget *gadget, Box box) {
    const int32_t row_above = gadget->y + gadget->height;
    const bool has_row_above = box.y >= figure->cell_size && row_above < figure->picture->height;
    // The label may stick out a little at the sides.
    return has_row_above && label_width(gadget->label) <= box.width + RIGHT_LANE_PADDING / 2 &&
           is_row_empty(figure->picture, gadget, row_above);
}

static LabelPlace choose_place(const Figure *figure, size_t index, Box box) {
    const hp_gadget *gadget = &figure->style.gadgets.items[index];
    if (gadget->width == 1 && gadget->height == 1)
        return is_row_empty(figure->picture, gadget, gadget->y) ? LABEL_INSIDE
                                                                : LABEL_IN_RIGHT_MARGIN;
    const LabelPlace margin = choose_margin(figure, index);
    return margin == LABEL_IN_TOP_MARGIN && fits_above(figure, gadget, box) ? LABEL_ABOVE : margin;
}

// Returns the label of a gadget whose outline is `box`. It has no lane yet.
static GadgetLabel make_label(const Figure *figure, size_t index, Box box, int32_t kind) {
    GadgetLabel label = {.text = figure->style.gadgets.items[index].label,
                         .box = box,
                         .place = choose_place(figure, index, box),
                         .kind = kind};
    const bool is_on_top = label.place == LABEL_IN_TOP_MARGIN;
    const int32_t gadget_start = is_on_top ? box.x : box.y;
    const int32_t gadget_length = is_on_top ? box.width : box.height;
    const int32_t text_length = is_on_top ? label_width(label.text) : GADGET_FONT_SIZE;
    // Text that is longer than its gadget sticks out equally at both ends.
    label.start = gadget_start - max_i32(0, text_length - gadget_length) / 2;
    label.end = label.start + max_i32(text_length, gadget_length);
    return label;
}

// Returns true if a label starts as the one before it does, up to its first blank or digit.
static bool is_same_kind(const char *previous, const char *text) {
    return strncmp(previous, text, strcspn(text, " 0123456789")) == 0;
}

// Adds the labels of the strip's gadgets, without lanes. Returns false if memory ran out.
static bool add_labels(Figure *figure, const Strip *strip) {
    const GadgetList gadgets = figure->style.gadgets;
    int32_t kind = 0;
    for (size_t i = 0; i < gadgets.count; i++) {
        const hp_gadget *gadget = &gadgets.items[i];
        if (i > 0 && !is_same_kind(gadgets.items[i - 1].label, gadget->label))
            kind++;
        const Cell first = {max_i32(strip->first.x, axis_find_slot(&figure->columns, gadget->x)),
                            max_i32(strip->first.y, axis_find_slot(&figure->rows, gadget->y))};
        const Cell end = {
            min_i32(strip->end.x, axis_find_slot(&figure->columns, gadget->x + gadget->width)),
            min_i32(strip->end.y, axis_find_slot(&figure->rows, gadget->y + gadget->height))};
        if (first.x >= end.x || first.y >= end.y)
            continue;
        if (!memory_reserve(NULL, &figure->labels, &figure->label_capacity, figure->label_count + 1,
                            sizeof(GadgetLabel)))
            return false;
        figure->labels[figure->label_count++] =
            make_label(figure, i, strip_slots_box(figure, strip, first, end), kind);
    }
    return true;
}

// Orders labels by where they start. Their texts lie in the array of gadgets, so comparing those
// pointers settles a tie in the order of the gadgets.
static int compare_labels(const void *first, const void *second) {
    const GadgetLabel *a = first;
    const GadgetLabel *b = second;
    if (a->start != b->start)
        return a->start - b->start;
    return (a->text > b->text) - (a->text < b->text);
}

// Puts each label of one margin into the first lane that is free at its start. The labels must be
// sorted. Returns the number of lanes that are used.
static int32_t assign_lanes(GadgetLabel *labels, size_t count, LabelPlace margin) {
    int32_t lane_ends[MAX_LANES];
    int32_t used = 0;
    for (size_t i = 0; i < count; i++) {
        GadgetLabel *label = &labels[i];
        assert(i == 0 || labels[i - 1].start <= label->start);
        if (label->place != margin)
            continue;
        int32_t lane = 0;
        while (lane < min_i32(used, MAX_LANES - 1) && lane_ends[lane] > label->start)
            lane++;
        label->lane = lane;
        lane_ends[lane] = label->end;
        used = max_i32(used, lane + 1);
    }
    return used;
}

bool gadget_labels_add(Figure *figure, Strip *strip, LabelMargins *margins) {
    *margins = (LabelMargins){0};
    strip->first_label = figure->label_count;
    if (!add_labels(figure, strip))
        return false;
    strip->end_label = figure->label_count;
    const size_t count = strip->end_label - strip->first_label;
    if (count == 0)
        return true;

    GadgetLabel *labels = figure->labels + strip->first_label;
    qsort(labels, count, sizeof *labels, compare_labels);
    margins->top = assign_lanes(labels, count, LABEL_IN_TOP_MARGIN) * TOP_LANE_HEIGHT;
    margins->right = assign_lanes(labels, count, LABEL_IN_RIGHT_MARGIN) * figure->right_lane_width;
    // A label in the top margin may stick out past the right edge of the cells.
    const int32_t width = strip_slots_box(figure, strip, strip->first, strip->end).width;
    for (size_t i = 0; i < count; i++)
        if (labels[i].place == LABEL_IN_TOP_MARGIN)
            margins->right = max_i32(margins->right, labels[i].end - width);
    return true;
}
