#include "solve/supply.h"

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
