// A position of match-three's referee, and the swaps that are legal in it.
#ifndef HP_GAMES_MATCH3_POSITION_H
#define HP_GAMES_MATCH3_POSITION_H

#include "game/level/level_board.h"
#include "games/match3/match3.h"

// A position stores a wall as this, so that a cell holds a gem exactly if it is above 0.
enum { MATCH3_WALL = LEVEL_WALL };

static inline bool is_gem(Symbol symbol) {
    return symbol > 0;
}

typedef struct {
    Match3Counters counters;
    // They go column by column, each from the bottom up. In a level, the other arrays of a
    // LevelBoard follow them.
    Symbol cells[];
} Match3Position;

// Returns the index of a cell in Match3Position.cells.
static inline size_t index_of(int32_t height, Cell cell) {
    return (size_t)cell.x * (size_t)height + (size_t)cell.y;
}

// Returns true if x,y is on the board and holds a gem of this kind.
static inline bool match3_holds(const Grid *grid, const Symbol *cells, int32_t x, int32_t y,
                                Symbol gem) {
    return cell_is_inside((Cell){x, y}, grid->width, grid->height) &&
           cells[index_of(grid->height, (Cell){x, y})] == gem;
}

// Returns true if the gem at `from` makes a run by going to `to`, which holds another kind. The run
// can go straight on from there, or lie across the direction of the move.
static inline bool completes_run(const Grid *grid, const Symbol *cells, Cell from, Cell to) {
    const Symbol gem = cells[index_of(grid->height, from)];
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    if (match3_holds(grid, cells, to.x + dx, to.y + dy, gem) &&
        match3_holds(grid, cells, to.x + 2 * dx, to.y + 2 * dy, gem))
        return true;
    const bool one_side = match3_holds(grid, cells, to.x + dy, to.y + dx, gem);
    const bool other_side = match3_holds(grid, cells, to.x - dy, to.y - dx, gem);
    return (one_side &&
            (other_side || match3_holds(grid, cells, to.x + 2 * dy, to.y + 2 * dx, gem))) ||
           (other_side && match3_holds(grid, cells, to.x - 2 * dy, to.y - 2 * dx, gem));
}

// Returns true if two neighbouring cells hold gems whose swap makes a run.
static inline bool match3_swap_makes_run(const Grid *grid, const Symbol *cells, Cell a, Cell b) {
    const Symbol first = cells[index_of(grid->height, a)];
    const Symbol second = cells[index_of(grid->height, b)];
    return is_gem(first) && is_gem(second) && first != second &&
           (completes_run(grid, cells, a, b) || completes_run(grid, cells, b, a));
}

#endif
