// A Cell is a place on a board. Both coordinates count from 0 at the bottom left:
//
//     0,1  1,1  2,1
//     0,0  1,0  2,0
#ifndef HP_BOARD_CELL_H
#define HP_BOARD_CELL_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int32_t x, y;
} Cell;

// This stands for a cell where there is none. It is off every board.
#define NO_CELL ((Cell){-1, -1})

enum { SIDES = 4 }; // The sides from 0 to 3 are right, left, up and down.

// Returns the neighbour on this side, which may be off the board.
static inline Cell cell_beside(Cell cell, int side) {
    assert(side >= 0 && side < SIDES);
    static const Cell STEPS[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return (Cell){cell.x + STEPS[side].x, cell.y + STEPS[side].y};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

// Returns true if the cells share a side. It cannot overflow, whatever a user's move holds.
static inline bool cells_touch(Cell a, Cell b) {
    return llabs((long long)a.x - b.x) + llabs((long long)a.y - b.y) == 1;
}

// Returns true if the cell is on a board of this size.
static inline bool cell_is_inside(Cell cell, int32_t width, int32_t height) {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
}

#endif
