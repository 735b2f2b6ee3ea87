#include "render/layout/gadget_labels.h"

#include <stdlib.h>

#include "base/numeric.h"

// These lengths are in pixels.
enum { LABEL_HEIGHT = 18, TEXT_INDENT = 5, LEADER_SPACING = 6, RIGHT_GAP = 22 };

// Returns true if row `y` holds no tile and no number from column `first` up to `end`.
static bool is_row_empty(const Picture *picture, int32_t first, int32_t end, int32_t y) {
    assert(0 <= y && y < picture->height);
    for (int32_t x = max_i32(first, 0); x < min_i32(end, picture->width); x++) {
        const PictureCell *cell = picture_at(picture, x, y);
        if (cell->symbol != SYMBOL_EMPTY || cell->number != 0)
            return false;
    }
    return true;
}

// Chooses the margin that tells a gadget apart from the others of its kind, which are next to it in
// the list. If they stand side by side, that is the top margin, and if they are stacked, the right.
static LabelPlace choose_margin(const Figure *figure, size_t index, Box box) {
    const GadgetList gadgets = figure->style.gadgets;
    const hp_gadget *gadget = &gadgets.items[index];
    int side_by_side = 0;
    int stacked = 0;
    for (size_t i = index > 0 ? index - 1 : 0; i <= index + 1 && i < gadgets.count; i++) {
        const hp_gadget *other = &gadgets.items[i];
        if (!gadget_is(other, gadget->kind))
            continue;
        side_by_side += other->x != gadget->x && other->y < gadget->y + gadget->height &&
                        gadget->y < other->y + other->height;
        stacked += other->x == gadget->x && other->y != gadget->y;
    }
    if (figure->picture->is_ruled && !figure->is_schematic)
        return LABEL_IN_RIGHT_MARGIN;
    if (side_by_side != stacked)
        return side_by_side > stacked ? LABEL_IN_TOP_MARGIN : LABEL_IN_RIGHT_MARGIN;
    // The neighbours do not decide, so the shorter leader does. The top margin is the more crowded.
    const int32_t to_right =
        figure->columns.slots[figure->columns.count].offset - box.x - box.width;
    return 4 * box.y < to_right ? LABEL_IN_TOP_MARGIN : LABEL_IN_RIGHT_MARGIN;
}

// Returns the box of a label's text.
static Box text_box(const GadgetLabel *label) {
    return (Box){label->at.x, label->at.y - LABEL_HEIGHT / 2, gadget_label_width(label->text),
                 LABEL_HEIGHT};
}

// The gadgets come in the order of the board, so a label can only meet one of the latest.
static bool meets_earlier_label(const Figure *figure, const Strip *strip,
                                const GadgetLabel *label) {
    enum { LATEST = 200 };
    const Box a = text_box(label);
    for (size_t i = figure->label_count;
         i-- > strip->first_label && i + LATEST >= figure->label_count;) {
        const GadgetLabel *other = &figure->labels[i];
        const Box b = text_box(other);
        if ((other->place == LABEL_ABOVE || other->place == LABEL_IN_BOX) &&
            a.x < b.x + b.width + TEXT_INDENT && b.x < a.x + a.width + TEXT_INDENT &&
            a.y < b.y + b.height && b.y < a.y + a.height)
            return true;
    }
    return false;
}

// Puts the label into the empty cells above the gadget, and returns true if it fits there.
static bool place_above(const Figure *figure, const Strip *strip, const hp_gadget *gadget,
                        GadgetLabel *label) {
    const Box box = label->box;
    const int32_t width = gadget_label_width(label->text);
    const int32_t row = gadget->y + gadget->height;
    const int32_t overhang = max_i32(0, width - box.width + 1) / 2;
    const int32_t cells = (overhang + figure->cell_size - 1) / figure->cell_size;
    label->at = (PixelPoint){box.x + (box.width - width) / 2, box.y - LABEL_HEIGHT / 2 - 1};
    label->place = LABEL_ABOVE;
    return box.y >= LABEL_HEIGHT && figure->cell_size >= LABEL_HEIGHT &&
           row < figure->picture->height && label->at.x >= 0 &&
           label->at.x + width <= strip_slots_box(figure, strip, strip->first, strip->end).width &&
           cells <= 1 &&
           is_row_empty(figure->picture, gadget->x - cells, gadget->x + gadget->width + cells, row);
}

// Puts the label into its box in a schematic, and returns true if it fits there.
static bool place_in_box(GadgetLabel *label) {
    const Box box = label->box;
    label->at = (PixelPoint){box.x + TEXT_INDENT + 1, box.y + SCHEMATIC_SLOT_SIZE / 2};
    label->place = LABEL_IN_BOX;
    return gadget_label_width(label->text) + 2 * TEXT_INDENT <= box.width;
}

static void choose_place(const Figure *figure, const Strip *strip, GadgetLabel *label) {
    const hp_gadget *gadget = &figure->style.gadgets.items[label->gadget];
    if (!figure->is_schematic && figure->picture->is_ruled && gadget->width == 1 &&
        gadget->height == 1 && !picture_at(figure->picture, gadget->x, gadget->y)->fixed) {
        const bool is_empty = is_row_empty(figure->picture, gadget->x, gadget->x + 1, gadget->y);
        label->place = is_empty ? LABEL_IN_CELL : LABEL_LEFT_OUT;
        return;
    }
    const bool fits =
        figure->is_schematic ? place_in_box(label) : place_above(figure, strip, gadget, label);
    if (!fits || meets_earlier_label(figure, strip, label))
        label->place = choose_margin(figure, label->gadget, label->box);
}

// Numbers the kinds in the order in which they first come.
typedef struct {
    const char *names[16];
    int32_t count;
} KindNumbers;

static int32_t number_of_kind(KindNumbers *kinds, const hp_gadget *gadget) {
    int32_t kind = 0;
    while (kind < kinds->count && !gadget_is(gadget, kinds->names[kind]))
        kind++;
    if (kind == kinds->count && kind < (int32_t)COUNT_OF(kinds->names))
        kinds->names[kinds->count++] = gadget->kind;
    return kind;
}

// Adds the labels of the strip's gadgets. Those in a margin have no point yet. Returns false if
// memory ran out.
static bool add_labels(Figure *figure, const Strip *strip) {
    const GadgetList gadgets = figure->style.gadgets;
    KindNumbers kinds = {0};
    for (size_t i = 0; i < gadgets.count; i++) {
        const hp_gadget *gadget = &gadgets.items[i];
        const int32_t kind = number_of_kind(&kinds, gadget);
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
        GadgetLabel label = {.gadget = i,
                             .text = gadget->label,
                             .kind = kind,
                             .box = strip_slots_box(figure, strip, first, end)};
        choose_place(figure, strip, &label);
        const Box box = label.box;
        // A leader starts near the left end of a gadget that is wide enough to stand under its
        // label.
        const bool is_wide = gadget_label_width(label.text) + 2 * TEXT_INDENT <= box.width;
        label.anchor = label.place == LABEL_IN_TOP_MARGIN
                           ? (PixelPoint){box.x + (is_wide ? TEXT_INDENT : box.width / 2), box.y}
                           : (PixelPoint){box.x + box.width, box.y + box.height / 2};
        // Among numbers, a leader runs between two rows.
        if (figure->picture->is_ruled && !figure->is_schematic)
            label.anchor.y = box.y + box.height / 2 / figure->cell_size * figure->cell_size;
        figure->labels[figure->label_count++] = label;
    }
    return true;
}

// The labels of the top margin go from right to left, and those of the right from the top down.
static int compare_labels(const void *first, const void *second) {
    const GadgetLabel *a = first;
    const GadgetLabel *b = second;
    if (a->place != b->place)
        return (int)a->place - (int)b->place;
    if (a->place == LABEL_IN_TOP_MARGIN && a->anchor.x != b->anchor.x)
        return b->anchor.x - a->anchor.x;
    if (a->place == LABEL_IN_RIGHT_MARGIN && a->anchor.y != b->anchor.y)
        return a->anchor.y - b->anchor.y;
    return (a->gadget > b->gadget) - (a->gadget < b->gadget);
}

// The text stands to the right of its leader, and above every label whose leader it passes.
static void place_in_top_margin(GadgetLabel *labels, size_t index) {
    GadgetLabel *label = &labels[index];
    if (index > 0 && labels[index - 1].place == LABEL_IN_TOP_MARGIN)
        label->anchor.x = max_i32(
            min_i32(label->anchor.x, labels[index - 1].anchor.x - LEADER_SPACING), label->box.x);
    label->at = (PixelPoint){label->anchor.x + TEXT_INDENT, -LABEL_HEIGHT / 2 - 3};
    const int32_t end = label->at.x + gadget_label_width(label->text) + TEXT_INDENT;
    for (size_t i = index;
         i-- > 0 && labels[i].place == LABEL_IN_TOP_MARGIN && labels[i].anchor.x < end;)
        label->at.y = min_i32(label->at.y, labels[i].at.y - LABEL_HEIGHT);
}

// The text stands level with its gadget, or else just below the label before.
static void place_in_right_margin(GadgetLabel *labels, size_t index, int32_t strip_width) {
    GadgetLabel *label = &labels[index];
    label->at = (PixelPoint){strip_width + RIGHT_GAP, label->anchor.y};
    if (index == 0 || labels[index - 1].place != LABEL_IN_RIGHT_MARGIN)
        return;
    label->anchor.y = min_i32(max_i32(label->anchor.y, labels[index - 1].anchor.y + LEADER_SPACING),
                              label->box.y + label->box.height);
    label->at.y = max_i32(label->anchor.y, labels[index - 1].at.y + LABEL_HEIGHT);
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
    const Box cells = strip_slots_box(figure, strip, strip->first, strip->end);
    qsort(labels, count, sizeof *labels, compare_labels);
    for (size_t i = 0; i < count; i++) {
        if (labels[i].place == LABEL_IN_TOP_MARGIN)
            place_in_top_margin(labels, i);
        else if (labels[i].place == LABEL_IN_RIGHT_MARGIN)
            place_in_right_margin(labels, i, cells.width);
        else
            continue;
        const Box text = text_box(&labels[i]);
        margins->top = max_i32(margins->top, -text.y);
        margins->right = max_i32(margins->right, text.x + text.width - cells.width);
        margins->bottom = max_i32(margins->bottom, text.y + text.height - cells.height);
    }
    return true;
}
