// SameGame's referee, and a look at its positions.
#ifndef HP_SAMEGAME_RULES_H
#define HP_SAMEGAME_RULES_H

#include "games/samegame/samegame.h"

// A column keeps its tiles in the slot where it started, so closing a gap moves no tiles.
typedef struct {
    int64_t points; // of the groups so far
    int32_t moves;
    int32_t tiles;
    int32_t width;  // no tile stands beyond
    int32_t data[]; // the slot of each column; the height in each slot; colour counts; tiles
} SameGamePosition;

extern const Rules SAMEGAME_RULES;

// Fills in the sizes of a position and of scratch.
void samegame_set_sizes(SameGameSetup *setup);

// The column must be left of position->width.
static inline int32_t samegame_height(const SameGameSetup *setup, const SameGamePosition *position,
                                      int32_t x) {
    return position->data[setup->base.grid->width + position->data[x]];
}

// The tiles of colour c + 1.
static inline const int32_t *samegame_counts(const SameGameSetup *setup,
                                             const SameGamePosition *position) {
    return position->data + 2 * (size_t)setup->base.grid->width;
}

static inline size_t samegame_column_start(const SameGameSetup *setup,
                                           const SameGamePosition *position, int32_t x) {
    const Grid *grid = setup->base.grid;
    return 2 * (size_t)grid->width + (size_t)setup->colours +
           (size_t)position->data[x] * (size_t)grid->height;
}

// SYMBOL_EMPTY in an empty cell and off the board.
static inline Symbol samegame_tile(const SameGameSetup *setup, const SameGamePosition *position,
                                   Cell cell) {
    if (cell.x < 0 || cell.x >= position->width || cell.y < 0 || cell.y >= setup->base.grid->height)
        return SYMBOL_EMPTY;
    return position->data[samegame_column_start(setup, position, cell.x) + (size_t)cell.y];
}

// Is there a tile here whose group is large enough?
bool samegame_is_playable(const SameGameSetup *setup, const SameGamePosition *position, Cell cell);

#endif
