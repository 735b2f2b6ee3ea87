// The `refill` and `refill-seed` keys: what falls into a board's gaps.
#ifndef HP_GAME_REFILL_H
#define HP_GAME_REFILL_H

#include "base/random.h"
#include "board/grid.h"
#include "format/keys.h"

typedef struct {
    const Symbol *colours;
    size_t count;
    bool endless; // the colours are drawn at random; otherwise they come once, in order
    uint64_t seed;
} Refill;

#define REFILL_VALUES "none, or colours in order, or 'random' and colours"

// How many symbols refill_read may need room for.
size_t refill_room(const Keys *keys);
// Adds its colours to the grid's.
bool refill_read(const Keys *keys, Grid *grid, Symbol *room, Refill *refill, hp_error *error);

// Gives a generated puzzle an endless refill of its numbered colours, unless it has a refill.
bool refill_generate(Keys *keys, int32_t colours, Random *random, hp_error *error);

static inline uint32_t refill_draw_seed(Random *random) {
    return random_below(random, 1000000000);
}

// Rewrites the keys for a refill that goes on after `drawn` draws.
bool refill_resume(const Refill *refill, uint64_t drawn, const Symbols *symbols, Keys *keys,
                   hp_error *error);

static inline bool refill_has_run_out(const Refill *refill, uint64_t drawn) {
    return !refill->endless && drawn >= refill->count;
}

// SYMBOL_EMPTY once it has run out. docs/files.md promises this formula.
static inline Symbol refill_draw(const Refill *refill, uint64_t *drawn) {
    if (refill_has_run_out(refill, *drawn))
        return SYMBOL_EMPTY;
    const uint64_t index = (*drawn)++;
    if (!refill->endless)
        return refill->colours[index];
    Random random = {refill->seed + index * RANDOM_STEP};
    return refill->colours[random_next(&random) % refill->count];
}

#endif
