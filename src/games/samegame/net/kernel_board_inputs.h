// Computes the net's inputs that describe the whole board. This file is part of kernel.c.
//
// There are eight inputs for each rank, then three about all the tiles, and five
// about the board's shape. A change to any of them needs new weights.
#ifndef HP_GAMES_SAMEGAME_NET_KERNEL_BOARD_INPUTS_H
#define HP_GAMES_SAMEGAME_NET_KERNEL_BOARD_INPUTS_H

#include "games/samegame/bitboard/kernel_counts.h"

enum { INPUTS_PER_RANK = 8, TOTAL_INPUTS = 3, SHAPE_INPUTS = 5 };
_Static_assert(NET_RANKS *INPUTS_PER_RANK + TOTAL_INPUTS + SHAPE_INPUTS == NET_BOARD_INPUTS,
               "every input is computed");

// Returns (count - typical) / spread in fixed point. The callers choose both numbers so that the
// input is about 1 in size on an everyday board.
static inline int16_t as_input(int count, int typical, int spread) {
    return (int16_t)((count - typical) * ((1 << NET_UNIT_BITS) / spread));
}

// Writes the inputs of a rank that has this colour alone.
static inline void colour_inputs(BitColourStats stats, int16_t *inputs) {
    const BitColumnSet columns = stats.columns;
    const int span = columns ? BIT_COLUMNS - __builtin_clz(columns) - __builtin_ctz(columns) : 0;
    inputs[0] = as_input(stats.tiles, 20, 20);
    inputs[1] = as_input(stats.singles, 7, 9);
    inputs[2] = as_input(stats.pieces, 9, 10);
    // These two count the columns that part the colour, and the stretches that they part it into.
    inputs[3] = as_input(span - __builtin_popcount(columns), 1, 3);
    inputs[4] = as_input(__builtin_popcount(columns & ~(columns << 1)), 1, 2);
    // These three tell small counts apart, which matters near the end of a game.
    inputs[5] = as_input(stats.tiles == 1, 0, 1);
    inputs[6] = as_input(clamp_i32(stats.pieces, 0, 4), 3, 2);
    inputs[7] = as_input(min_i32(stats.tiles, 6), 5, 3);
}

// Adds the counts of one more colour to the inputs of a rank.
static inline void add_colour_inputs(BitColourStats stats, int16_t *inputs) {
    int16_t with[INPUTS_PER_RANK];
    int16_t without[INPUTS_PER_RANK];
    colour_inputs(stats, with);
    colour_inputs((BitColourStats){0}, without);
    for (int i = 0; i < INPUTS_PER_RANK; i++)
        inputs[i] = (int16_t)(inputs[i] + with[i] - without[i]);
}

// `main` holds the tiles of the main colour.
static inline void shape_inputs(CellVector filled, CellVector main, int16_t *inputs) {
    CellVector under_main = cells_down(main, 1);
    for (int rows = 1; rows < BIT_ROWS; rows *= 2)
        under_main = cells_or(under_main, cells_down(under_main, rows));
    const CellVector height_steps = cells_xor(filled, cells_right(filled));
    const uint64_t sums = u64x4_sum(cells_partial_counts(cells_without(under_main, main)) |
                                    cells_partial_counts(height_steps) << 16);
    const BitColumnSet with_main = cells_columns(main);
    const BitColumnSet joined_to_left = cells_columns(cells_and(main, cells_right(main)));
    const BitColumnSet main_at_bottom = cells_columns(cells_and(main, cells_in_rows(1)));
    // These are the width, the other tiles that lie under a main tile, and the sum of the
    // differences in height between neighbouring columns.
    inputs[0] = as_input(__builtin_popcount(cells_columns(filled)), 10, 7);
    inputs[1] = as_input((uint16_t)sums, 25, 32);
    inputs[2] = as_input((uint16_t)(sums >> 16), 16, 18);
    // These count the neighbouring columns whose main tiles do not touch, and the columns whose
    // main tiles have not reached the bottom row.
    inputs[3] = as_input(__builtin_popcount(with_main & with_main << 1 & ~joined_to_left), 3, 4);
    inputs[4] = as_input(__builtin_popcount(with_main & ~main_at_bottom), 5, 5);
}

// Does the work of board_inputs(), and looks for this many colours. It is always inlined, so that
// their number is a constant.
static inline __attribute__((always_inline)) int
inputs_of_colours(const Bitboard *board, int colours, Forecast *known, int16_t *inputs) {
    const PlaneVectors planes = planes_load(board);
    BitColourStats stats[BIT_COLOURS];
    int32_t keys[BIT_COLOURS];
#pragma GCC unroll 8
    for (int c = 0; c < colours; c++) {
        stats[c] = stats_of(planes_of_colour(&planes, c + 1));
        keys[c] = colour_key(stats[c].tiles, c + 1);
    }
    int by_place[BIT_COLOURS] = {0}; // The indices of the colours, commonest first.
    for (int c = 0; c < colours; c++) {
        int place = 0;
        for (int other = 0; other < colours; other++)
            place += keys[other] > keys[c];
        by_place[place] = c;
        known->rank_of_colour[c] = (uint8_t)min_i32(place, NET_RANKS - 1);
    }
    int tiles = 0;
    int singles = 0;
    known->has_lone_tile = false;
#pragma GCC unroll 8
    for (int place = 0; place < colours; place++) {
        const BitColourStats own = stats[by_place[place]];
        const size_t rank = (size_t)min_i32(place, NET_RANKS - 1);
        if (place < NET_RANKS) {
            known->tiles[rank] = own.tiles;
            colour_inputs(own, inputs + rank * INPUTS_PER_RANK);
        } else {
            known->tiles[rank] += own.tiles;
            add_colour_inputs(own, inputs + rank * INPUTS_PER_RANK);
        }
        known->has_lone_tile |= own.tiles == 1;
        tiles += own.tiles;
        singles += own.singles;
    }
    assert(tiles == cells_count(planes_filled(&planes))); // No tile has a higher colour.
    known->has_no_move = singles == tiles;

    // These are the tiles, the singles in 64ths of the tiles, and the tiles that can be removed.
    int16_t *totals = inputs + (size_t)NET_RANKS * INPUTS_PER_RANK;
    totals[0] = as_input(tiles, 100, 100);
    totals[1] = as_input(singles * 64 / max_i32(tiles, 1), 21, 21);
    totals[2] = as_input(min_i32(tiles - singles, 12), 12, 7);
    shape_inputs(planes_filled(&planes), planes_of_colour(&planes, by_place[0] + 1),
                 totals + TOTAL_INPUTS);
    return by_place[0] + 1;
}

static int board_inputs(const Bitboard *board, int colours, Forecast *known,
                        int16_t inputs[NET_BOARD_INPUTS]) {
    memset(known->rank_of_colour, NET_RANKS - 1, sizeof known->rank_of_colour);
    return colours <= NET_RANKS ? inputs_of_colours(board, NET_RANKS, known, inputs)
                                : inputs_of_colours(board, KERNEL_COLOURS, known, inputs);
}

#endif
