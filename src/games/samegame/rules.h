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
} SamePosition;

extern const Rules SAMEGAME_RULES;

// Fills in the sizes of a position and of scratch.
void same_size_up(SameSetup *setup);

// The column must be left of position->width.
static inline int32_t same_height(const SameSetup *setup, const SamePosition *position, int32_t x) {
    return position->data[setup->base.grid->width + position->data[x]];
}

// The tiles of colour c + 1.
static inline const int32_t *same_counts(const SameSetup *setup, const SamePosition *position) {
    return position->data + 2 * (size_t)setup->base.grid->width;
}

static inline size_t same_column_start(const SameSetup *setup, const SamePosition *position,
                                       int32_t x) {
    const Grid *grid = setup->base.grid;
    return 2 * (size_t)grid->width + (size_t)setup->colours +
           (size_t)position->data[x] * (size_t)grid->height;
}

// SYMBOL_DOT in an empty cell and off the board.
static inline Symbol same_tile(const SameSetup *setup, const SamePosition *position, Cell cell) {
    if (cell.x < 0 || cell.x >= position->width || cell.y < 0 || cell.y >= setup->base.grid->height)
        return SYMBOL_DOT;
    return position->data[same_column_start(setup, position, cell.x) + (size_t)cell.y];
}

// Is there a tile here whose group is large enough?
bool same_is_playable(const SameSetup *setup, const SamePosition *position, Cell cell);

#endif
