// Finds a place for each gadget's name, where it hides no tile and no other name.
#include <string.h>

#include "base/numeric.h"
#include "render/layout/figure.h"

enum { MOST_LANES = 12 };

static bool is_blank_row(const Picture *picture, int32_t y, int32_t left, int32_t right) {
    for (int32_t x = max_i32(left, 0); x < min_i32(right, picture->width); x++)
        if (picture_at(picture, x, y)->symbol != SYMBOL_EMPTY || picture_at(picture, x, y)->number)
            return false;
    return true;
}

// Gadgets of one kind are listed together, and are told apart along one axis.
static TagPlace margin_for(const Figure *figure, size_t index) {
    const GadgetList gadgets = figure->style.gadgets;
    const hp_gadget *gadget = &gadgets.items[index];
    int balance = 0;
    for (size_t i = index > 0 ? index - 1 : 0; i <= index + 1 && i < gadgets.count; i++) {
        const hp_gadget *other = &gadgets.items[i];
        balance += other->y == gadget->y && other->height == gadget->height;
        balance -= other->x == gadget->x && other->width == gadget->width;
    }
    const int64_t rows =
        axis_find(&figure->rows, gadget->y + gadget->height) - axis_find(&figure->rows, gadget->y);
    const bool is_slim =
        (int64_t)gadget->width * figure->rows.count < rows * figure->picture->width;
    return balance > 0 || (balance == 0 && is_slim) ? TAG_TOP_MARGIN : TAG_RIGHT_MARGIN;
}

static TagPlace place_for(const Figure *figure, size_t index, Box box) {
    const Picture *picture = figure->picture;
    const hp_gadget *gadget = &figure->style.gadgets.items[index];
    const int32_t above = gadget->y + gadget->height;
    if (gadget->width == 1 && gadget->height == 1)
        return is_blank_row(picture, gadget->y, gadget->x, gadget->x + 1) ? TAG_INSIDE
                                                                          : TAG_RIGHT_MARGIN;
    const bool fits = words_width(span_of(gadget->label), TAG_SIZE) <= box.width + LANE_GAP / 2;
    const TagPlace margin = margin_for(figure, index);
    return margin == TAG_TOP_MARGIN && fits && box.y >= figure->cell && above < picture->height &&
                   is_blank_row(picture, above, gadget->x, gadget->x + gadget->width)
               ? TAG_ABOVE
               : margin;
}

// Names that start alike are of one kind, and get one colour.
static int32_t hue_after(const Tag *before, const char *label) {
    const size_t kind = strcspn(label, " 0123456789");
    return !before ? 0 : before->hue + (strncmp(before->label, label, kind) != 0);
}

static Tag tag_of(const Figure *figure, size_t index, Box box, int32_t hue) {
    Tag tag = {figure->style.gadgets.items[index].label, box, place_for(figure, index, box),
               .hue = hue};
    const bool on_top = tag.place == TAG_TOP_MARGIN;
    const int32_t start = on_top ? box.x : box.y;
    const int32_t length = on_top ? box.width : box.height;
    const int32_t needed = on_top ? words_width(span_of(tag.label), TAG_SIZE) : TAG_SIZE;
    tag.from = start - max_i32(0, needed - length) / 2;
    tag.to = tag.from + max_i32(needed, length);
    return tag;
}

static int compare_tags(const void *first, const void *second) {
    const Tag *a = first;
    const Tag *b = second;
    if (a->from != b->from)
        return a->from - b->from;
    return a->label < b->label ? -1 : a->label > b->label;
}

// Returns how many lanes are used.
static int32_t assign_lanes(Tag *tags, size_t count, TagPlace place) {
    int32_t ends[MOST_LANES];
    int32_t used = 0;
    for (Tag *tag = tags; tag < tags + count; tag++) {
        if (tag->place != place)
            continue;
        while (tag->lane < min_i32(used, MOST_LANES - 1) && ends[tag->lane] > tag->from)
            tag->lane++;
        ends[tag->lane] = tag->to;
        used = max_i32(used, tag->lane + 1);
    }
    return used;
}

bool strip_add_tags(Figure *figure, Strip *strip, Point *margins) {
    const GadgetList gadgets = figure->style.gadgets;
    Tag before = {0};
    *margins = (Point){0, 0};
    strip->first_tag = figure->tag_count;
    for (size_t i = 0; i < gadgets.count; i++) {
        const hp_gadget *gadget = &gadgets.items[i];
        const Cell first = {max_i32(strip->first.x, axis_find(&figure->columns, gadget->x)),
                            max_i32(strip->first.y, axis_find(&figure->rows, gadget->y))};
        const Cell end = {
            min_i32(strip->end.x, axis_find(&figure->columns, gadget->x + gadget->width)),
            min_i32(strip->end.y, axis_find(&figure->rows, gadget->y + gadget->height))};
        before = (Tag){gadget->label, .hue = hue_after(i > 0 ? &before : NULL, gadget->label)};
        if (first.x >= end.x || first.y >= end.y)
            continue;
        if (!memory_reserve(NULL, &figure->tags, &figure->tag_capacity, figure->tag_count + 1,
                            sizeof(Tag)))
            return false;
        figure->tags[figure->tag_count++] =
            tag_of(figure, i, strip_part(figure, strip, first, end), before.hue);
    }
    strip->end_tag = figure->tag_count;
    const size_t count = strip->end_tag - strip->first_tag;
    if (count == 0)
        return true;
    Tag *tags = figure->tags + strip->first_tag;
    qsort(tags, count, sizeof *tags, compare_tags);
    *margins = (Point){assign_lanes(tags, count, TAG_RIGHT_MARGIN) * figure->lane_width,
                       assign_lanes(tags, count, TAG_TOP_MARGIN) * TOP_LANE};
    const int32_t width = strip_part(figure, strip, strip->first, strip->end).width;
    for (size_t i = 0; i < count; i++)
        if (tags[i].place == TAG_TOP_MARGIN)
            margins->x = max_i32(margins->x, tags[i].to - width);
    return true;
}
