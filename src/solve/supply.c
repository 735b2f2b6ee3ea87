#include "solve/supply.h"

#include <inttypes.h>

#include "game/rules.h"

int64_t *count_supply(const Setup *setup, Memory *memory) {
    const Grid *grid = setup->grid;
    const Refill *refill = &setup->refill;
    int64_t *supply = memory_alloc(memory, (size_t)grid->symbols.count, sizeof *supply);
    if (!supply)
        return NULL;
    for (size_t i = 0; i < grid_area(grid); i++)
        supply[grid->cells[i]]++;
    for (size_t i = 0; i < refill->count; i++) {
        int64_t *tiles = &supply[refill->colours[i]];
        *tiles = refill->endless ? ENDLESS_SUPPLY : *tiles + 1;
    }
    return supply;
}

const char *supply_places(const Setup *setup) {
    return setup->refill.count > 0 ? "on the board or in the refill" : "on the board";
}

// The likely cause is a goal that spells a colour otherwise than the board, so this lists them.
static bool reject_absent_colour(const Setup *setup, const int64_t *supply, Symbol absent,
                                 char *reason) {
    enum { MOST_LISTED = 8 };
    const Symbols *symbols = &setup->grid->symbols;
    const char *tile = rules_tile_name(setup->rules);
    Text text = text_in_buffer(reason, HP_MESSAGE_SIZE);
    text_printf(&text, "the goal asks for the colour '%s', but no %s %s has it",
                symbols_name(symbols, absent), tile, supply_places(setup));
    int listed = 0;
    for (Symbol colour = 1; colour < symbols->count && listed <= MOST_LISTED; colour++) {
        if (supply[colour] == 0)
            continue;
        if (listed == 0)
            text_printf(&text, "; the %ss are ", tile);
        if (listed < MOST_LISTED)
            text_printf(&text, "%s'%s'", listed == 0 ? "" : ", ", symbols_name(symbols, colour));
        else
            text_add(&text, " and others");
        listed++;
    }
    return false;
}

static bool has_enough_tiles(const Setup *setup, const int64_t *supply, Quota quota, char *reason) {
    const int64_t tiles = supply[quota.colour];
    if (tiles == 0)
        return reject_absent_colour(setup, supply, quota.colour, reason);
    return tiles >= quota.count ||
           reject(reason, "the goal asks for %d %ss of the colour '%s', but only %" PRId64 " %s %s",
                  quota.count, rules_tile_name(setup->rules),
                  symbols_name(&setup->grid->symbols, quota.colour), tiles,
                  tiles == 1 ? "is" : "are", supply_places(setup));
}

bool supply_meets_quota(const Setup *setup, const int64_t *supply, Quota quota, char *reason) {
    if (quota.count == 0 || (setup->made_features & FEATURE_BIT(quota.feature)))
        return true;
    if (quota.feature == HP_FEATURE_NONE)
        return has_enough_tiles(setup, supply, quota, reason);
    const int64_t count = grid_count_feature(setup->grid, quota.feature);
    return count >= quota.count ||
           reject(reason,
                  "the goal asks for %d %s, but the board has %" PRId64 ", and none are made",
                  quota.count, FEATURES[quota.feature].units, count);
}

bool supply_meets_quotas(const Setup *setup, const int64_t *supply, char *reason) {
    for (int32_t i = 0; i < setup->goal.quota_count; i++)
        if (!supply_meets_quota(setup, supply, setup->goal.quotas[i], reason))
            return false;
    return true;
}
