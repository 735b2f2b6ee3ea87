// The board of a *level*, which is a puzzle that has features in its cells, or a rule that goes
// beyond those of the papers. This file has what the levels of all games share: how tiles are
// removed and counted, and how they fall and are refilled.
//
// The position of a level ends in three arrays. Cells go column by column, each from the bottom up:
//
//     a Symbol for each cell | a count for each quota of the goal | CellFeatures for each cell
#ifndef HP_GAME_LEVEL_LEVEL_BOARD_H
#define HP_GAME_LEVEL_LEVEL_BOARD_H

#include "game/events.h"
#include "game/setup.h"

enum {
    MAX_LEVEL_CELLS = 10000, // Each wave of a move looks at the whole board.
    LEVEL_WALL = -1,         // The symbol of a wall in a position.
    LEVEL_GAP = -2,          // A game in which empty cells fall too marks its gaps with this.
};

// A view of a position, for the time of one move.
typedef struct {
    const Setup *setup;
    int32_t width, height;
    Symbol *symbols;
    int32_t *to_collect;
    CellFeatures *features;

    // ---- The game sets these.
    RefillStream *stream;
    Symbol gap; // The symbol of a cell into which tiles fall: SYMBOL_EMPTY or LEVEL_GAP.
    EventSink *sink;
    Cell *followed;     // If this is not NULL, it is kept on its tile, until that is removed.
    int64_t draws_left; // The refill stops for this move once it has made this many draws.
    Symbol withheld;    // A random refill does not bring this colour, unless it has no other.
} LevelBoard;

// Returns the bytes of the three arrays.
size_t level_arrays_size(const Setup *setup);

// Makes the setup a level, and refuses a board that is too large or whose dealt cells have no
// random refill.
bool level_accept(Setup *setup, hp_error *error);
// Refuses a key whose rule draws random numbers, unless the refill is random.
bool level_check_random_key(const Setup *setup, const Key *key, hp_error *error);

// `symbols` is the first of the three arrays.
static inline LevelBoard level_board_at(const Setup *setup, const Symbol *symbols) {
    const Grid *grid = setup->grid;
    int32_t *to_collect = (int32_t *)symbols + grid_area(grid);
    return (LevelBoard){.setup = setup,
                        .width = grid->width,
                        .height = grid->height,
                        .symbols = (Symbol *)symbols,
                        .to_collect = to_collect,
                        .features = (CellFeatures *)(to_collect + setup->goal.quota_count),
                        .draws_left = INT64_MAX};
}

// Returns the features of a cell, which has none unless the setup is a level.
static inline CellFeatures level_features_at(const Setup *setup, const Symbol *symbols,
                                             size_t index) {
    return setup->is_level ? level_board_at(setup, symbols).features[index] : (CellFeatures){0};
}

static inline int32_t level_area(const LevelBoard *board) {
    return board->width * board->height;
}

static inline int32_t level_index(const LevelBoard *board, Cell cell) {
    assert(cell_is_inside(cell, board->width, board->height));
    return cell.x * board->height + cell.y;
}

static inline Cell level_cell(const LevelBoard *board, int32_t index) {
    return (Cell){index / board->height, index % board->height};
}

// Returns true if the cell holds a tile with a colour, or a piece that can move without one.
static inline bool level_has_tile(const LevelBoard *board, int32_t index) {
    const hp_feature piece = board->features[index].piece;
    return board->symbols[index] > 0 || (piece != HP_FEATURE_NONE && !FEATURES[piece].stays);
}

// ---- Playing

// Removes the tile of a cell, counts it for the goal, and takes a layer off the cell's cover.
void level_remove(LevelBoard *board, int32_t index);
// Takes a hit off the blocker in a cell, and leaves a gap if that was its last.
void level_hit_blocker(LevelBoard *board, int32_t index);
// Gives a cell this colour and this piece, which do not fall in.
void level_change(LevelBoard *board, int32_t index, Symbol colour, hp_feature piece);

// Lets the tiles fall past holes, until they rest on a tile, a wall, a blocker or the floor.
void level_fall(LevelBoard *board);
// Lets the tiles fall, and fills the gaps that the refill reaches. A gap under a blocker takes a
// tile from diagonally above. Any LEVEL_GAP that is left becomes an empty cell.
void level_settle(LevelBoard *board);

#endif
