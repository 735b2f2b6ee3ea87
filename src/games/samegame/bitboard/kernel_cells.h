// Sets of cells in registers. Part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_CELLS_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_CELLS_H

#include "base/simd/u16x16.h"
#include "games/samegame/bitboard/kernel.h"

enum { PARTS = KERNEL_COLUMNS / LANE_COUNT };

// A lane is a column.
typedef struct {
    Lanes part[PARTS];
} Cells;

typedef struct {
    Cells plane[BIT_PLANES];
} Planes;

static inline Cells cells_load(const CellSet *set) {
    Cells cells;
    for (size_t p = 0; p < PARTS; p++)
        cells.part[p] = lanes_load(set->column + p * LANE_COUNT);
    return cells;
}

static inline void cells_store(CellSet *set, Cells cells) {
    for (size_t p = 0; p < BIT_COLUMNS / LANE_COUNT; p++)
        lanes_store(set->column + p * LANE_COUNT, p < PARTS ? cells.part[p] : (Lanes){0});
}

static inline Cells cells_in_rows(unsigned rows) {
    Cells cells;
    for (int p = 0; p < PARTS; p++)
        cells.part[p] = lanes_all(rows);
    return cells;
}

static inline Cells cells_in_columns(ColumnSet columns) {
    const Lanes to_top_bit = lanes_power_of_two(15 - LANE_INDEX);
    Cells cells;
    for (int p = 0; p < PARTS; p++)
        cells.part[p] = lanes_negative(lanes_all(columns >> p * LANE_COUNT) * to_top_bit);
    return cells;
}

static inline Cells cells_and(Cells a, Cells b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] &= b.part[p];
    return a;
}

static inline Cells cells_or(Cells a, Cells b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] |= b.part[p];
    return a;
}

static inline Cells cells_xor(Cells a, Cells b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] ^= b.part[p];
    return a;
}

static inline Cells cells_without(Cells a, Cells b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] &= ~b.part[p];
    return a;
}

static inline Cells cells_up(Cells cells) {
    for (int p = 0; p < PARTS; p++)
        cells.part[p] <<= 1;
    return cells;
}

static inline Cells cells_down(Cells cells, int rows) {
    for (int p = 0; p < PARTS; p++)
        cells.part[p] >>= rows;
    return cells;
}

static inline Cells cells_left(Cells cells) {
    for (int p = 0; p < PARTS; p++)
        cells.part[p] =
            lanes_from_next(cells.part[p], p + 1 < PARTS ? cells.part[p + 1] : (Lanes){0});
    return cells;
}

static inline Cells cells_right(Cells cells) {
    for (int p = PARTS - 1; p >= 0; p--)
        cells.part[p] = lanes_from_previous(p > 0 ? cells.part[p - 1] : (Lanes){0}, cells.part[p]);
    return cells;
}

static inline Cells cells_above_or_below(Cells cells) {
    return cells_or(cells_up(cells), cells_down(cells, 1));
}

static inline Cells cells_neighbours(Cells cells) {
    return cells_or(cells_above_or_below(cells), cells_or(cells_left(cells), cells_right(cells)));
}

static inline bool cells_any(Cells cells) {
    return lanes_any(cells.part[0] | cells.part[PARTS - 1]);
}

static inline ColumnSet cells_columns(Cells cells) {
    ColumnSet columns = 0;
    for (int p = 0; p < PARTS; p++)
        columns |= lanes_nonzero(cells.part[p]) << p * LANE_COUNT;
    return columns;
}

// The count in four parts. Several of these, shifted apart, can share one quads_sum.
static inline Quads cells_partial_counts(Cells cells) {
    Quads counts = {0};
    for (int p = 0; p < PARTS; p++)
        counts += quads_popcount(cells.part[p]);
    return counts;
}

static inline int cells_count(Cells cells) {
    return (int)quads_sum(cells_partial_counts(cells));
}

static inline Planes planes_load(const Bitboard *board) {
    Planes planes;
    for (int k = 0; k < BIT_PLANES; k++)
        planes.plane[k] = cells_load(&board->plane[k]);
    return planes;
}

static inline Cells planes_filled(const Planes *planes) {
    return cells_or(planes->plane[0], cells_or(planes->plane[1], planes->plane[2]));
}

static inline Cells planes_of_colour(const Planes *planes, int colour) {
    Cells cells = cells_in_rows(UINT16_MAX);
    for (int k = 0; k < BIT_PLANES; k++) {
        const Cells flip = cells_in_rows((unsigned)(colour >> k & 1) - 1);
        cells = cells_and(cells, cells_xor(planes->plane[k], flip));
    }
    return cells;
}

#endif
