#include "reductions/gadgets.h"

#include <string.h>

#include "base/numeric.h"
#include "error/error.h"

Gadgets gadgets_new(Memory *memory) {
    return (Gadgets){.memory = memory,
                     .wires.memory = memory,
                     .labels = name_set_new(memory),
                     .colours = name_set_new(memory),
                     .colour_meanings = parts_new(memory)};
}

void gadgets_free(Gadgets *gadgets) {
    for (size_t i = 0; i < gadgets->count; i++) {
        memory_free(gadgets->items[i].label);
        memory_free(gadgets->items[i].role);
    }
    memory_free(gadgets->items);
    rows_free(&gadgets->wires);
    name_set_free(&gadgets->labels);
    name_set_free(&gadgets->colours);
    parts_free(&gadgets->colour_meanings);
    *gadgets = gadgets_new(gadgets->memory);
}

// Returns the first number that makes the label a new one. The numbers that are taken follow each
// other from 2, so a doubling search finds it however many there are.
static size_t first_free_number(const NameSet *labels, const char *label) {
    size_t taken = 1;
    size_t step = 1;
    for (bool is_growing = true; step > 0; step = is_growing ? 2 * step : step / 2) {
        const Phrase numbered = phrase_of("%.150s (%zu)", label, taken + step);
        if (name_set_find(labels, span_of(numbered.text)) > 0)
            taken += step;
        else
            is_growing = false;
    }
    return taken + 1;
}

bool gadgets_add(Gadgets *gadgets, hp_gadget place, const char *label) {
    Text text = {.memory = gadgets->memory};
    if (name_set_find(&gadgets->labels, span_of(label)) > 0)
        text_printf(&text, "%.150s (%zu)", label, first_free_number(&gadgets->labels, label));
    else
        text_add(&text, label);
    place.label = text_take(&text);
    place.role = NULL;
    if (!place.label || name_set_add(&gadgets->labels, span_of(place.label)) == 0 ||
        !memory_reserve(gadgets->memory, &gadgets->items, &gadgets->capacity, gadgets->count + 1,
                        sizeof place)) {
        memory_free(place.label);
        return false;
    }
    gadgets->items[gadgets->count++] = place;
    return true;
}

bool gadgets_extend_role(Gadgets *gadgets, const char *sentence) {
    assert(gadgets->count > 0);
    hp_gadget *gadget = &gadgets->items[gadgets->count - 1];
    if (sentence[0] == '\0')
        return true;
    Text role = {.memory = gadgets->memory};
    if (gadget->role)
        text_printf(&role, "%s ", gadget->role);
    text_add(&role, sentence);
    memory_free(gadget->role);
    gadget->role = text_take(&role);
    return gadget->role != NULL;
}

const hp_gadget *gadgets_find(const Gadgets *gadgets, Span label, hp_error *error) {
    const int64_t number = name_set_find(&gadgets->labels, label);
    if (number > 0)
        return &gadgets->items[number - 1];
    char buffer[280];
    Text labels = text_in_buffer(buffer, sizeof buffer);
    for (size_t i = 0; i < gadgets->count; i++) {
        if (span_is(span_trim(label), gadgets->items[i].label))
            return &gadgets->items[i];
        text_printf(&labels, "%s'%s'", i > 0 ? ", " : "", gadgets->items[i].label);
    }
    text_mark_cut(&labels);
    if (gadgets->count == 0)
        fail_input(error, 0, "this board has no gadgets; expected one that 'hardplay reduce' made");
    else
        fail_input(error, 0, "there is no gadget %s; expected one of %s", quote(label).text,
                   buffer);
    return NULL;
}

Phrase gadgets_colour_meaning(const Gadgets *gadgets, const char *colour) {
    const int64_t number = name_set_find(&gadgets->colours, span_of(colour));
    return number > 0 ? parts_name(&gadgets->colour_meanings, number, "colour") : (Phrase){""};
}

hp_gadget gadget_follow(const hp_gadget *gadget, const TileOrigins *tiles, int64_t *tile_count) {
    Cell low = {INT32_MAX, INT32_MAX};
    Cell high = {0, 0};
    int64_t count = 0;
    for (int32_t y = gadget->y; !gadget->is_place && y < gadget->y + gadget->height; y++) {
        for (int32_t x = gadget->x; x < gadget->x + gadget->width; x++) {
            const int32_t place = tiles->places[tile_origins_index(tiles, (Cell){x, y})];
            if (place == NO_TILE || *grid_at(tiles->start, x, y) == SYMBOL_EMPTY)
                continue;
            const Cell cell = tile_origins_cell(tiles, place);
            low = (Cell){min_i32(low.x, cell.x), min_i32(low.y, cell.y)};
            high = (Cell){max_i32(high.x, cell.x + 1), max_i32(high.y, cell.y + 1)};
            count++;
        }
    }
    if (tile_count)
        *tile_count = count;
    hp_gadget moved = *gadget;
    if (gadget->is_place)
        return moved;
    moved.x = min_i32(low.x, high.x);
    moved.y = min_i32(low.y, high.y);
    moved.width = high.x - moved.x;
    moved.height = high.y - moved.y;
    return moved;
}
