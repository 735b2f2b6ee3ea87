#include "reductions/samegame/column.h"

#include <inttypes.h>

const char *samegame_colour_word(const Narrator *narrator, Symbol colour) {
    static const char *const WORDS[] = {"red", "white", "blue", "green", "yellow"};
    const char *name = symbols_name(&narrator->referee.setup->grid->symbols, colour);
    size_t index = 0;
    while (index + 1 < COUNT_OF(WORDS) && WORDS[index][0] != to_lower(name[0]))
        index++;
    return WORDS[index];
}

static bool has_colour(const Referee *referee, Symbol colour) {
    const Setup *setup = referee->setup;
    for (int32_t y = 0; y < setup->grid->height; y++)
        for (int32_t x = 0; x < setup->grid->width; x++)
            if (setup->rules->tile_at(setup, referee->position, (Cell){x, y}).symbol == colour)
                return true;
    return false;
}

void samegame_narrate_group(Narrator *narrator, RemovedTiles removed) {
    narrator_say(narrator, "This click takes %" PRId64 " %s tiles%s.", removed.count,
                 samegame_colour_word(narrator, removed.colour),
                 has_colour(&narrator->referee, removed.colour) ? "" : ", the last of that colour");
}

int64_t samegame_tiles_taken_from(const Narrator *narrator, const char *kind) {
    int64_t taken = 0;
    for (size_t i = 0; i < narrator->gadgets->count; i++)
        if (gadget_is(&narrator->gadgets->items[i], kind))
            taken += narrator_tiles_taken(narrator, i);
    return taken;
}
