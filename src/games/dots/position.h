// A position of TwoDots, and the functions that read it.
//
// A move lists the cells of a path. A *loop* is a path that ends at its first cell, which it thus
// lists twice. A *square* is the smallest loop. The board is always full: SYMBOL_EMPTY is the blank
// dot, which falls like any other but can never be part of a path.
#ifndef HP_GAMES_DOTS_POSITION_H
#define HP_GAMES_DOTS_POSITION_H

#include <assert.h>

#include "games/dots/dots.h"

enum { DOTS_SQUARE_LENGTH = 5 }; // The number of cells that the move of a square lists.

// The engine hashes a position from `moves` or from `stream` on, so the order of the fields
// matters.
typedef struct {
    int64_t score;
    int64_t moves;
    RefillStream stream;
    // It holds the dots of dots_board, and then the counts of dots_to_collect. In a level, the
    // features of a LevelBoard follow, and a hole or an anchor counts here as a blank dot.
    int32_t data[];
} DotsPosition;

// A view of the dots of a position, or of a rectangular part of a board. It does not own them.
typedef struct {
    int32_t width, height;
    Symbol *dots; // They go column by column, each from the bottom up.
} DotsBoard;

static inline DotsBoard dots_board(const DotsSetup *setup, const DotsPosition *position) {
    const Grid *grid = setup->base.grid;
    return (DotsBoard){
        .width = grid->width, .height = grid->height, .dots = (Symbol *)position->data};
}

// Returns, for each quota of the goal, how many dots must still be collected.
static inline const int32_t *dots_to_collect(const DotsSetup *setup, const DotsPosition *position) {
    return position->data + grid_area(setup->base.grid);
}

// Returns the index in `board.dots` of a cell, which must be on the board.
static inline size_t dots_index(DotsBoard board, Cell cell) {
    assert(cell_is_inside(cell, board.width, board.height));
    return (size_t)cell.x * (size_t)board.height + (size_t)cell.y;
}

// Returns the colour of the dot in a cell, or SYMBOL_EMPTY if the cell is off the board.
static inline Symbol dots_at(DotsBoard board, Cell cell) {
    return cell_is_inside(cell, board.width, board.height) ? board.dots[dots_index(board, cell)]
                                                           : SYMBOL_EMPTY;
}

// Returns true if the move ends at its first cell.
static inline bool dots_is_loop(Move move) {
    assert(move.count >= 2);
    return cell_equal(move.cells[0], move.cells[move.count - 1]);
}

#endif
