// Computes the features of the tiles of a column. This file is part of kernel.c.
//
// A feature is a number that describes a tile's surroundings, and that picks one row of the net's
// table. A tile has four features for each neighbouring column, and three for its own. A change to
// any of them needs new weights. Here a lane is a row, so one pass serves the whole column.
//
// Good play leaves the main colour in place until late, and the features look at both periods:
//   - Until then, a tile can sink no lower than the number of main tiles below it. A tile of its
//     colour in the next column is a "partner" if the two can still come level in that period.
//   - Afterwards, what is left of a column is the "settled" column.
#ifndef HP_GAMES_SAMEGAME_NET_KERNEL_FEATURES_H
#define HP_GAMES_SAMEGAME_NET_KERNEL_FEATURES_H

#include "base/simd/u16x16.h"
#include "games/samegame/bitboard/bit_kernel.h"

// The first row of each feature in a half of the table. The left and the right neighbour share
// their rows. A feature packs several small numbers, whose ranges are the factors in the line after
// it.
enum {
    // Where the tile's colour is within three rows, and whether it is just above and below the
    // tile.
    SIDE_MATCHES = 0,
    // Where the main colour is within two rows, and how high the column is against the tile.
    SIDE_MAIN = SIDE_MATCHES + 128 * 4,
    // The partners below the tile, the remaining partners, the other tiles of its colour, and how
    // many more main tiles lie below its row there than in its own column.
    SIDE_PARTNERS = SIDE_MAIN + 32 * 8,
    // The removable tiles from three rows below to one above, and where the tile's colour is within
    // one row once both columns have settled.
    SIDE_REMOVABLE = SIDE_PARTNERS + 4 * 4 * 3 * 7,
    // Where the tile's colour is within three rows, and where the main colour is within two.
    OWN_PATTERN = SIDE_REMOVABLE + 32 * 8,
    // The tile's row, the main tiles below it, and whether it can meet its colour in its own column
    // before the main colour goes, and after.
    OWN_PLACE = OWN_PATTERN + 64 * 16,
    // The removable tiles from four rows below to one above, and the number of tiles above.
    OWN_REMOVABLE = OWN_PLACE + 16 * 8 * 4,
    FEATURES_END = OWN_REMOVABLE + 64 * 4,
    FEATURES_PER_SIDE = 4,
};
_Static_assert((int)FEATURES_END == (int)NET_TABLE_HALF, "the features fill the table");

// One column of a board. Bit y of each word stands for row y.
typedef struct {
    unsigned plane[KERNEL_PLANES];
    unsigned filled;
    unsigned main; // The rows that hold the main colour.
} ColumnBits;

// Lane y describes the tile in row y.
typedef struct {
    // Entry k is all ones if bit k of the tile's colour is set, or else zero.
    U16x16 colour_bit[KERNEL_PLANES];
    U16x16 rows_below;       // The set of the rows below the tile.
    U16x16 main_below;       // The number of main tiles below it.
    U16x16 row_shifter;      // The shifter of its row, as bits_near() takes it.
    U16x16 settled_shifter;  // The shifter of its row in the settled column.
    U16x16 vertical_matches; // Bit 0 is set if the tile below has its colour, and bit 1 for above.
} TileLanes;

// Returns column x, which is empty if x lies beside the board.
static inline ColumnBits column_at(const Bitboard *board, int x, int main_colour) {
    ColumnBits column = {.main = UINT16_MAX};
    // With a branch here, gcc builds the column in memory and stalls on reading it back.
    const unsigned inside = x >= 0 && x < BIT_COLUMNS ? UINT16_MAX : 0;
    for (int k = 0; k < KERNEL_PLANES; k++) {
        column.plane[k] = board->plane[k].column[(unsigned)x % BIT_COLUMNS] & inside;
        column.filled |= column.plane[k];
        column.main &= column.plane[k] ^ ((unsigned)(main_colour >> k & 1) - 1);
    }
    return column;
}

// Returns the settled column. Only its planes are updated.
static inline ColumnBits without_main(ColumnBits column) {
    for (int k = 0; k < KERNEL_PLANES; k++)
        column.plane[k] = bits_extract(column.plane[k], column.filled & ~column.main);
    return column;
}

// Returns the rows in which two columns hold tiles of the same colour.
static inline unsigned matches_across(ColumnBits a, ColumnBits b) {
    unsigned rows = a.filled;
    for (int k = 0; k < KERNEL_PLANES; k++)
        rows &= ~(a.plane[k] ^ b.plane[k]);
    return rows;
}

// Returns the rows whose tile has the colour of the one above or below it.
static inline unsigned matches_within(ColumnBits column) {
    ColumnBits lowered = column;
    for (int k = 0; k < KERNEL_PLANES; k++)
        lowered.plane[k] >>= 1;
    const unsigned lower = matches_across(column, lowered);
    return lower | lower << 1;
}

// Returns, for each tile, the rows of `column` that have its colour.
static inline U16x16 rows_of_same_colour(const TileLanes *tiles, ColumnBits column) {
    U16x16 differs = {0};
    for (int k = 0; k < KERNEL_PLANES; k++)
        differs |= u16x16_all(column.plane[k]) ^ tiles->colour_bit[k];
    return ~differs;
}

// Returns, for each lane, the bits of `rows` from `below` rows under some row y to `above` rows
// over it. The lane's shifter, 2^(15 - y), says which row that is. Multiplying by it shifts each
// lane by its own amount, for which SSE2 and AVX2 have no instruction.
static inline U16x16 bits_near(U16x16 rows, U16x16 shifter, int below, int above) {
    const U16x16 higher = u16x16_multiply_high(rows, shifter) & u16x16_all((1U << above) - 1);
    return (rows * shifter) >> (15 - below) | higher << (below + 1);
}

// Returns the bits for `reach` rows each way as bits_near() does, but leaves out row y itself.
static inline U16x16 bits_around(U16x16 rows, U16x16 shifter, int reach) {
    const U16x16 higher = u16x16_multiply_high(rows, shifter) & u16x16_all((1U << reach) - 1);
    return ((rows * shifter) << 1) >> (16 - reach) | higher << reach;
}

// Returns, for each row y, the rows of `column` that have at most y main tiles below them. It makes
// a binary search for the last such row in every lane.
static inline U16x16 rows_that_can_sink(ColumnBits column) {
    U16x16 last = u16x16_all(1);
    for (int step = 8; step > 0; step /= 2) {
        const U16x16 higher = last << step;
        const U16x16 main_below = u16x16_popcount(u16x16_all(column.main) & (higher - 1));
        last = u16x16_select(u16x16_negative(LANE_INDEX - main_below), last, higher);
    }
    return last * 2 - 1;
}

static inline U16x16 count_up_to(U16x16 rows, unsigned most) {
    return u16x16_clamp(u16x16_popcount(rows), most);
}

// Writes the four features that the neighbouring column `side` gives each tile.
static inline void side_features(const TileLanes *tiles, ColumnBits own, ColumnBits side,
                                 U16x16 *rows) {
    const U16x16 same_colour = rows_of_same_colour(tiles, side);
    rows[0] = SIDE_MATCHES + bits_near(same_colour, tiles->row_shifter, 3, 3) * 4 +
              tiles->vertical_matches;

    const U16x16 height = u16x16_all((unsigned)__builtin_popcount(side.filled));
    const U16x16 relative_height =
        side.filled ? 1 + u16x16_clamp(height + 2 - LANE_INDEX, 6) : (U16x16){0};
    rows[1] = SIDE_MAIN + bits_near(u16x16_all(side.main), tiles->row_shifter, 2, 2) * 8 +
              relative_height;

    // A partner is no lower than the tile can sink, and can itself sink to the tile's row.
    const U16x16 partners =
        same_colour & -u16x16_power_of_two(tiles->main_below) & rows_that_can_sink(side);
    const U16x16 side_main_below = u16x16_popcount(u16x16_all(side.main) & tiles->rows_below);
    rows[2] = SIDE_PARTNERS + count_up_to(partners & tiles->rows_below, 3) * 84 +
              count_up_to(partners & ~tiles->rows_below, 3) * 21 +
              count_up_to(same_colour & ~partners, 2) * 7 +
              u16x16_clamp(side_main_below + 3 - tiles->main_below, 6);

    // The column beyond `side` is ignored, so that a tile depends on only three columns.
    const unsigned removable = (matches_within(side) | matches_across(side, own)) & ~side.main;
    rows[3] =
        SIDE_REMOVABLE + bits_near(u16x16_all(removable), tiles->row_shifter, 3, 1) * 8 +
        bits_near(rows_of_same_colour(tiles, without_main(side)), tiles->settled_shifter, 1, 1);
}

// Writes the three features of each tile's own column. `removable` holds the rows whose tile has a
// neighbour of its colour.
static inline void own_features(const TileLanes *tiles, ColumnBits own, unsigned removable,
                                U16x16 *rows) {
    const U16x16 same_colour = rows_of_same_colour(tiles, own);
    const U16x16 main = u16x16_all(own.main);
    rows[0] = OWN_PATTERN + bits_around(same_colour, tiles->row_shifter, 3) * 16 +
              bits_around(main, tiles->row_shifter, 2);

    // A tile can meet one of its colour before the main colour goes if no main tile lies between
    // them. Then either `open_above` is not zero or `open_below` is negative.
    const U16x16 main_above = u16x16_multiply_high(main, tiles->row_shifter);
    const U16x16 open_above =
        u16x16_multiply_high(same_colour, tiles->row_shifter) & ~(main_above | -main_above);
    const U16x16 open_below = (main & tiles->rows_below) - (same_colour & tiles->rows_below);
    const U16x16 has_partner = (-open_above | open_below) >> 15;
    const U16x16 meets_later =
        bits_around(rows_of_same_colour(tiles, without_main(own)), tiles->settled_shifter, 1);
    rows[1] = OWN_PLACE + LANE_INDEX * 32 + u16x16_clamp(tiles->main_below, 7) * 4 +
              has_partner * 2 + u16x16_clamp(meets_later, 1);

    const U16x16 tiles_above =
        u16x16_all((unsigned)__builtin_popcount(own.filled)) - 1 - LANE_INDEX;
    rows[2] = OWN_REMOVABLE +
              bits_near(u16x16_all(removable & ~own.main), tiles->row_shifter, 4, 1) * 4 +
              u16x16_clamp(tiles_above, 3);
}

// Writes the features of every tile in column x, and returns the height of the column.
static int tile_features(const Bitboard *board, int x, int main_colour, NetTileFeatures *features) {
    assert(x >= 0 && x < KERNEL_COLUMNS && main_colour >= 1 && main_colour <= BIT_COLOURS);
    const ColumnBits own = column_at(board, x, main_colour);
    assert((own.filled & (own.filled + 1)) == 0); // No tile floats.
    TileLanes tiles;
    tiles.row_shifter = u16x16_power_of_two(15 - LANE_INDEX);
    tiles.rows_below = u16x16_power_of_two(LANE_INDEX) - 1;
    tiles.main_below = u16x16_popcount(u16x16_all(own.main) & tiles.rows_below);
    tiles.settled_shifter = tiles.row_shifter * u16x16_power_of_two(tiles.main_below);
    U16x16 colour = {0};
    for (int k = 0; k < KERNEL_PLANES; k++) {
        tiles.colour_bit[k] = u16x16_negative(u16x16_all(own.plane[k]) * tiles.row_shifter);
        colour |= tiles.colour_bit[k] & u16x16_all(1U << k);
    }
    tiles.vertical_matches = bits_around(rows_of_same_colour(&tiles, own), tiles.row_shifter, 1);

    U16x16 rows[NET_TILE_FEATURES];
    U16x16 *next = rows;
    unsigned removable = matches_within(own);
    for (int step = -1; step <= 1; step += 2, next += FEATURES_PER_SIDE) {
        const ColumnBits side = column_at(board, x + step, main_colour);
        side_features(&tiles, own, side, next);
        removable |= matches_across(own, side);
    }
    own_features(&tiles, own, removable, next);

    // Tiles of the main colour use the second half of the table.
    const U16x16 half = u16x16_negative(u16x16_all(own.main) * tiles.row_shifter) & NET_TABLE_HALF;
    for (int feature = 0; feature < NET_TILE_FEATURES; feature++)
        u16x16_store(features->row[feature], rows[feature] + half);
    u16x16_store(features->colour, colour);
    return __builtin_popcount(own.filled);
}

#endif
