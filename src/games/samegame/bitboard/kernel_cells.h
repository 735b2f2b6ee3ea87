// Sets of cells in vector registers, and the operations on them. This file is part of kernel.c.
//
// A lane holds a column. One vector covers 16 columns, so a wider board has two parts.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_CELLS_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_CELLS_H

#include "base/simd/u16x16.h"
#include "games/samegame/bitboard/bit_kernel.h"

enum {
    PARTS = KERNEL_COLUMNS / LANE_COUNT,
    KERNEL_PLANES = KERNEL_COLUMNS == BIT_SMALL_COLUMNS ? BIT_SMALL_PLANES : BIT_PLANES,
    KERNEL_COLOURS = KERNEL_COLUMNS == BIT_SMALL_COLUMNS ? BIT_SMALL_COLOURS : BIT_COLOURS,
};

// A BitCellSet in registers.
typedef struct {
    U16x16 part[PARTS];
} CellVector;

// A Bitboard in registers.
typedef struct {
    CellVector plane[KERNEL_PLANES];
} PlaneVectors;

static inline CellVector cells_load(const BitCellSet *set) {
    CellVector cells;
    for (size_t p = 0; p < PARTS; p++)
        cells.part[p] = u16x16_load(set->column + p * LANE_COUNT);
    return cells;
}

static inline void cells_store(BitCellSet *set, CellVector cells) {
    for (size_t p = 0; p < BIT_COLUMNS / LANE_COUNT; p++)
        u16x16_store(set->column + p * LANE_COUNT, p < PARTS ? cells.part[p] : (U16x16){0});
}

// Returns the cells of these rows in every column. Bit y of `rows` stands for row y.
static inline CellVector cells_in_rows(unsigned rows) {
    CellVector cells;
    for (int p = 0; p < PARTS; p++)
        cells.part[p] = u16x16_all(rows);
    return cells;
}

static inline CellVector cells_in_columns(BitColumnSet columns) {
    // The product moves the bit of column x to the top of lane x, from where it fills the lane.
    const U16x16 to_top_bit = u16x16_power_of_two(15 - LANE_INDEX);
    CellVector cells;
    for (int p = 0; p < PARTS; p++)
        cells.part[p] = u16x16_negative(u16x16_all(columns >> p * LANE_COUNT) * to_top_bit);
    return cells;
}

static inline CellVector cells_and(CellVector a, CellVector b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] &= b.part[p];
    return a;
}

static inline CellVector cells_or(CellVector a, CellVector b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] |= b.part[p];
    return a;
}

static inline CellVector cells_xor(CellVector a, CellVector b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] ^= b.part[p];
    return a;
}

static inline CellVector cells_without(CellVector a, CellVector b) {
    for (int p = 0; p < PARTS; p++)
        a.part[p] &= ~b.part[p];
    return a;
}

// This function and the next three shift a set of cells. Cells that leave the board are lost.
static inline CellVector cells_up(CellVector cells) {
    for (int p = 0; p < PARTS; p++)
        cells.part[p] <<= 1;
    return cells;
}

static inline CellVector cells_down(CellVector cells, int rows) {
    for (int p = 0; p < PARTS; p++)
        cells.part[p] >>= rows;
    return cells;
}

static inline CellVector cells_left(CellVector cells) {
    for (int p = 0; p < PARTS; p++)
        cells.part[p] =
            u16x16_from_next(cells.part[p], p + 1 < PARTS ? cells.part[p + 1] : (U16x16){0});
    return cells;
}

static inline CellVector cells_right(CellVector cells) {
    for (int p = PARTS - 1; p >= 0; p--)
        cells.part[p] =
            u16x16_from_previous(p > 0 ? cells.part[p - 1] : (U16x16){0}, cells.part[p]);
    return cells;
}

static inline CellVector cells_above_or_below(CellVector cells) {
    return cells_or(cells_up(cells), cells_down(cells, 1));
}

static inline CellVector cells_neighbours(CellVector cells) {
    return cells_or(cells_above_or_below(cells), cells_or(cells_left(cells), cells_right(cells)));
}

static inline bool cells_any(CellVector cells) {
    return u16x16_any(cells.part[0] | cells.part[PARTS - 1]);
}

// Returns the columns that hold any of the cells.
static inline BitColumnSet cells_columns(CellVector cells) {
    BitColumnSet columns = 0;
    for (int p = 0; p < PARTS; p++)
        columns |= u16x16_nonzero(cells.part[p]) << p * LANE_COUNT;
    return columns;
}

// Returns four numbers that add up to the number of cells. Several such results, shifted apart, can
// share one u64x4_sum().
static inline U64x4 cells_partial_counts(CellVector cells) {
    U64x4 counts = {0};
    for (int p = 0; p < PARTS; p++)
        counts += u64x4_popcount(cells.part[p]);
    return counts;
}

static inline int cells_count(CellVector cells) {
    return (int)u64x4_sum(cells_partial_counts(cells));
}

static inline PlaneVectors planes_load(const Bitboard *board) {
    // A build for 16 columns must not be given a wider board.
    assert(KERNEL_COLUMNS == BIT_COLUMNS || bitboard_filled_rows(board, LANE_COUNT) == 0);
    PlaneVectors planes;
    for (int k = 0; k < KERNEL_PLANES; k++)
        planes.plane[k] = cells_load(&board->plane[k]);
    return planes;
}

static inline CellVector planes_filled(const PlaneVectors *planes) {
    CellVector cells = planes->plane[0];
    for (int k = 1; k < KERNEL_PLANES; k++)
        cells = cells_or(cells, planes->plane[k]);
    return cells;
}

static inline CellVector planes_of_colour(const PlaneVectors *planes, int colour) {
    assert(colour >= 1 && colour < 1 << KERNEL_PLANES);
    CellVector cells = cells_in_rows(UINT16_MAX);
    for (int k = 0; k < KERNEL_PLANES; k++) {
        // The plane is inverted where the colour has a 0 bit.
        const CellVector flip = cells_in_rows((unsigned)(colour >> k & 1) - 1);
        cells = cells_and(cells, cells_xor(planes->plane[k], flip));
    }
    return cells;
}

// Returns the tiles that have a neighbour of their own colour.
static inline CellVector find_paired_tiles(const PlaneVectors *planes) {
    CellVector unlike_above = cells_in_rows(0);
    CellVector unlike_right = cells_in_rows(0);
    for (int k = 0; k < KERNEL_PLANES; k++) {
        const CellVector plane = planes->plane[k];
        unlike_above = cells_or(unlike_above, cells_xor(plane, cells_down(plane, 1)));
        unlike_right = cells_or(unlike_right, cells_xor(plane, cells_left(plane)));
    }
    const CellVector lower = cells_without(planes_filled(planes), unlike_above);
    const CellVector left = cells_without(planes_filled(planes), unlike_right);
    return cells_or(cells_or(lower, cells_up(lower)), cells_or(left, cells_right(left)));
}

#endif
