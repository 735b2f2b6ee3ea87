// Counts over a whole board. Part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_COUNTS_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_COUNTS_H

#include "base/numeric.h"
#include "games/samegame/bitboard/kernel_cells.h"

static inline ColourCensus census_of(Cells tiles) {
    // Pieces are Euler's number: vertical runs, less the places where two runs lie side by side.
    const Cells runs = cells_without(tiles, cells_up(tiles));
    const Cells paired = cells_and(tiles, cells_right(tiles));
    const Cells contacts = cells_without(paired, cells_up(paired));
    const Cells singles = cells_without(tiles, cells_neighbours(tiles));
    const uint64_t counts =
        quads_sum(cells_partial_counts(tiles) | cells_partial_counts(singles) << 16 |
                  cells_partial_counts(runs) << 32 | cells_partial_counts(contacts) << 48);
    return (ColourCensus){
        .tiles = (uint16_t)counts,
        .singles = (uint16_t)(counts >> 16),
        .pieces = (int16_t)((uint16_t)(counts >> 32) - (uint16_t)(counts >> 48)),
        .columns = cells_columns(tiles),
    };
}

static void take_census(const Bitboard *board, int colours, ColourCensus *census) {
    const Planes planes = planes_load(board);
    for (int colour = 1; colour <= colours; colour++)
        census[colour - 1] = census_of(planes_of_colour(&planes, colour));
}

// Orders colours by their tiles, with no ties.
static inline int32_t commonness(int tiles, int colour) {
    return tiles * 8 + colour;
}

static ColumnSet sweep_columns(const Bitboard *board, int tiles) {
    const Planes planes = planes_load(board);
    int32_t commonest = 0;
    for (int colour = 1; colour <= NET_COLOURS; colour++)
        commonest =
            max_i32(commonest, commonness(cells_count(planes_of_colour(&planes, colour)), colour));
    Cells others = cells_without(planes_filled(&planes), planes_of_colour(&planes, commonest % 8));
    for (int p = 0; p < PARTS; p++)
        others.part[p] = lanes_popcount(others.part[p]);
    CellSet in_column;
    cells_store(&in_column, others);
    ColumnSet columns = 0;
    for (int x = 0; x < KERNEL_COLUMNS; x++) {
        columns |= (ColumnSet)(tiles > 0) << x;
        tiles -= in_column.column[x];
    }
    return columns;
}

enum { COUNTS_PER_COLOUR = 8 };

// Centres and scales a count, so that it is about one unit on an everyday board.
static inline int16_t as_input(int count, int typical, int spread) {
    return (int16_t)((count - typical) * ((1 << NET_UNIT_BITS) / spread));
}

static inline void count_colour(ColourCensus census, int16_t *counts) {
    const ColumnSet columns = census.columns;
    const int span = columns ? 32 - __builtin_clz(columns) - __builtin_ctz(columns) : 0;
    counts[0] = as_input(census.tiles, 20, 20);
    counts[1] = as_input(census.singles, 7, 9);
    counts[2] = as_input(census.pieces, 9, 10);
    counts[3] = as_input(span - __builtin_popcount(columns), 1, 3);
    counts[4] = as_input(__builtin_popcount(columns & ~(columns << 1)), 1, 2);
    counts[5] = as_input(census.tiles == 1, 0, 1);
    counts[6] = as_input(clamp_i32(census.pieces, 0, 4), 3, 2);
    counts[7] = as_input(min_i32(census.tiles, 6), 5, 3);
}

static inline void count_shape(Cells filled, Cells main, int16_t *counts) {
    Cells under_main = cells_down(main, 1);
    for (int rows = 1; rows < BIT_ROWS; rows *= 2)
        under_main = cells_or(under_main, cells_down(under_main, rows));
    const Cells steps = cells_xor(filled, cells_right(filled));
    const uint64_t sums = quads_sum(cells_partial_counts(cells_without(under_main, main)) |
                                    cells_partial_counts(steps) << 16);
    const ColumnSet columns = cells_columns(main);
    const ColumnSet joined = cells_columns(cells_and(main, cells_right(main)));
    const ColumnSet grounded = cells_columns(cells_and(main, cells_in_rows(1)));
    counts[0] = as_input(__builtin_popcount(cells_columns(filled)), 10, 7);
    counts[1] = as_input((uint16_t)sums, 25, 32);
    counts[2] = as_input((uint16_t)(sums >> 16), 16, 18);
    counts[3] = as_input(__builtin_popcount(columns & columns << 1 & ~joined), 3, 4);
    counts[4] = as_input(__builtin_popcount(columns & ~grounded), 5, 5);
}

static void count_inputs(const Bitboard *board, Forecast *facts, int16_t counts[NET_COUNTS]) {
    const Planes planes = planes_load(board);
    ColourCensus census[NET_COLOURS];
    int32_t order[NET_COLOURS];
#pragma GCC unroll 5
    for (int c = 0; c < NET_COLOURS; c++) {
        census[c] = census_of(planes_of_colour(&planes, c + 1));
        order[c] = commonness(census[c].tiles, c + 1);
    }
    int tiles = 0;
    int singles = 0;
    facts->lone_tile = false;
    for (int c = 0; c < NET_COLOURS; c++) {
        size_t rank = 0;
        for (int other = 0; other < NET_COLOURS; other++)
            rank += order[other] > order[c];
        facts->colour[rank] = (uint8_t)(c + 1);
        facts->tiles[rank] = census[c].tiles;
        facts->lone_tile |= census[c].tiles == 1;
        count_colour(census[c], counts + rank * COUNTS_PER_COLOUR);
        tiles += census[c].tiles;
        singles += census[c].singles;
    }
    facts->stuck = singles == tiles;

    int16_t *overall = counts + (size_t)NET_COLOURS * COUNTS_PER_COLOUR;
    overall[0] = as_input(tiles, 100, 100);
    overall[1] = as_input(singles * 64 / max_i32(tiles, 1), 21, 21);
    overall[2] = as_input(min_i32(tiles - singles, 12), 12, 7);
    count_shape(planes_filled(&planes), planes_of_colour(&planes, facts->colour[0]), overall + 3);
}

#endif
