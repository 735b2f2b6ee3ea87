// SameGame's referee, and the functions that read its positions.
//
// The tiles of a column stay for the whole game in the *slot* where they started. A table says
// which slot each column of the board is in now. So closing up an empty column moves no tiles, only
// entries of that table. The entries that are no longer used form a gap in the table, which stays
// where columns were last closed up, so that the next move near there moves only a few entries.
//
// For a grid of W columns and H rows, with C colours, a position's `data` holds:
//
//     W numbers        the slot of each column
//     W numbers        the number of tiles in each slot
//     C numbers        the number of tiles of each colour
//     W times H tiles  the slots, each from the bottom up, with SYMBOL_EMPTY above its tiles
#ifndef HP_GAMES_SAMEGAME_RULES_H
#define HP_GAMES_SAMEGAME_RULES_H

#include <assert.h>

#include "games/samegame/samegame.h"

typedef struct {
    int64_t points; // The points of the groups so far, without a bonus or a penalty.
    int32_t moves;  // The number of moves that were played.
    int32_t tiles;  // The number of tiles that are left.
    int32_t width;  // Every column from this one on is empty, and has no slot.
    int32_t split;  // The entries of the columns from this one on lie beyond the table's gap.
    int32_t data[];
} SameGamePosition;

extern const Rules SAMEGAME_RULES;

// Returns the slot of column x, which must be below position->width.
static inline int32_t samegame_slot(const SameGameSetup *setup, const SameGamePosition *position,
                                    int32_t x) {
    assert(x >= 0 && x < position->width);
    return position->data[x < position->split ? x : x + setup->base.grid->width - position->width];
}

// Returns the number of tiles in column x, which must be below position->width.
static inline int32_t samegame_height(const SameGameSetup *setup, const SameGamePosition *position,
                                      int32_t x) {
    return position->data[setup->base.grid->width + samegame_slot(setup, position, x)];
}

// Returns the numbers of tiles of each colour. The entry of colour c has the index c - 1.
static inline const int32_t *samegame_counts(const SameGameSetup *setup,
                                             const SameGamePosition *position) {
    return position->data + 2 * (size_t)setup->base.grid->width;
}

// Returns the index in `data` of the lowest cell of column x.
static inline size_t samegame_column_start(const SameGameSetup *setup,
                                           const SameGamePosition *position, int32_t x) {
    const Grid *grid = setup->base.grid;
    return 2 * (size_t)grid->width + (size_t)setup->colours +
           (size_t)samegame_slot(setup, position, x) * (size_t)grid->height;
}

// Returns the colour of the tile in a cell, or SYMBOL_EMPTY if the cell is empty or off the board.
static inline Symbol samegame_tile(const SameGameSetup *setup, const SameGamePosition *position,
                                   Cell cell) {
    if (cell.x < 0 || cell.x >= position->width || cell.y < 0 || cell.y >= setup->base.grid->height)
        return SYMBOL_EMPTY;
    return position->data[samegame_column_start(setup, position, cell.x) + (size_t)cell.y];
}

// Returns true if the cell holds a tile whose group is large enough to be removed.
bool samegame_is_playable(const SameGameSetup *setup, const SameGamePosition *position, Cell cell);

#endif
