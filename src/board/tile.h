// What stands in one cell of a position.
#ifndef HP_BOARD_TILE_H
#define HP_BOARD_TILE_H

#include "board/features.h"
#include "board/symbols.h"

// A game stores its cells as it likes, and hands them to shared code in this form. Whatever else a
// cell may carry, beside its colour, is a field here. A zeroed tile is an empty cell.
typedef struct {
    Symbol symbol;  // Its colour, or the mark of a wall or a hole.
    int32_t number; // If it is above 0, the cell holds this number in place of a colour.
    bool fixed;     // True for what no move can change: a wall, a hole or a clue.
    CellFeatures features;
} Tile;

// The tile as one number, as hp_position_cells gives it. A blocker counts as a wall.
static inline int32_t tile_code(Tile tile) {
    return tile.number > 0                                     ? tile.number
           : tile.fixed || FEATURES[tile.features.piece].stays ? HP_WALL
                                                               : tile.symbol;
}

#endif
