// A place on a board.
#ifndef HP_BOARD_CELL_H
#define HP_BOARD_CELL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// From 0, from the bottom left.
typedef struct {
    int32_t x, y;
} Cell;

// Stands for a cell where there is none. It is off every board.
#define NO_CELL ((Cell){-1, -1})

enum { SIDES = 4 };

static inline Cell cell_beside(Cell cell, int side) {
    static const Cell STEPS[SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return (Cell){cell.x + STEPS[side].x, cell.y + STEPS[side].y};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

// Side by side.
static inline bool cells_touch(Cell a, Cell b) {
    return llabs((long long)a.x - b.x) + llabs((long long)a.y - b.y) == 1;
}

static inline bool cell_is_inside(Cell cell, int32_t width, int32_t height) {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
}

#endif
