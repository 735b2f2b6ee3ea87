// What each tile of a column sees: the table rows that the net sums for it. Part of kernel.c.
//
// Here a lane is a row, so one pass serves all tiles of the column. Good play leaves the main
// colour in place until late. Hence two ideas: a tile's "floor" is the number of main tiles under
// it, the lowest row that it can reach meanwhile; and a "settled" column is what is left once the
// main colour has gone.
#ifndef HP_GAMES_SAMEGAME_NET_KERNEL_FEATURES_H
#define HP_GAMES_SAMEGAME_NET_KERNEL_FEATURES_H

#include "base/simd/u16x16.h"
#include "games/samegame/bitboard/kernel.h"

// Where each feature starts in a half of the table. The left and the right share their rows.
enum {
    SIDE_MATCHES = 0,
    SIDE_MAIN = SIDE_MATCHES + 128 * 4,
    SIDE_PARTNERS = SIDE_MAIN + 32 * 8,
    SIDE_LOOSE = SIDE_PARTNERS + 4 * 4 * 3 * 7,
    OWN_PATTERN = SIDE_LOOSE + 32 * 8,
    OWN_PLACE = OWN_PATTERN + 64 * 16,
    OWN_LOOSE = OWN_PLACE + 16 * 8 * 4,
    FEATURES_END = OWN_LOOSE + 64 * 4,
    FEATURES_PER_SIDE = 4,
};
_Static_assert((int)FEATURES_END == (int)NET_TABLE_HALF, "the features fill the table");

typedef struct {
    unsigned plane[BIT_PLANES];
    unsigned filled;
    unsigned main;
} Column;

// For each row, facts of the tile there.
typedef struct {
    Lanes colour_bit[BIT_PLANES]; // all ones or zero
    Lanes rows_below;
    Lanes floor;
    Lanes here;    // a sight, for window(), on the tile's own row
    Lanes settled; // and on its row in the settled column
    Lanes stacked; // two bits: is the tile below, and the one above, of its colour?
} Tiles;

static inline Column column_at(const Bitboard *board, int x, int main_colour) {
    Column column = {.main = UINT16_MAX};
    // With a branch here, gcc builds the column in memory and stalls on reading it back.
    const unsigned inside = x >= 0 && x < BIT_COLUMNS ? UINT16_MAX : 0;
    for (int k = 0; k < BIT_PLANES; k++) {
        column.plane[k] = board->plane[k].column[(unsigned)x % BIT_COLUMNS] & inside;
        column.filled |= column.plane[k];
        column.main &= column.plane[k] ^ ((unsigned)(main_colour >> k & 1) - 1);
    }
    return column;
}

static inline Column settle(Column column) {
    for (int k = 0; k < BIT_PLANES; k++)
        column.plane[k] = bits_extract(column.plane[k], column.filled & ~column.main);
    return column;
}

// The rows in which two columns hold tiles of one colour.
static inline unsigned level_matches(Column a, Column b) {
    return a.filled &
           ~((a.plane[0] ^ b.plane[0]) | (a.plane[1] ^ b.plane[1]) | (a.plane[2] ^ b.plane[2]));
}

// The rows whose tile matches the one above or below.
static inline unsigned stacked_matches(Column column) {
    Column lowered = column;
    for (int k = 0; k < BIT_PLANES; k++)
        lowered.plane[k] >>= 1;
    const unsigned lower = level_matches(column, lowered);
    return lower | lower << 1;
}

// For each tile, the rows of `column` that have its colour.
static inline Lanes rows_like(const Tiles *tiles, Column column) {
    Lanes differs = {0};
    for (int k = 0; k < BIT_PLANES; k++)
        differs |= lanes_all(column.plane[k]) ^ tiles->colour_bit[k];
    return ~differs;
}

// The bits of `rows` from `below` under the sighted row to `above` over it. A sight on row y is
// 2^(15 - y): multiplying by it shifts each lane by its own amount, which SSE2 and AVX2 cannot do.
static inline Lanes window(Lanes rows, Lanes sight, int below, int above) {
    const Lanes higher = lanes_multiply_high(rows, sight) & lanes_all((1U << above) - 1);
    return (rows * sight) >> (15 - below) | higher << (below + 1);
}

// The same, for `reach` rows each way, without the sighted row.
static inline Lanes window_around(Lanes rows, Lanes sight, int reach) {
    const Lanes higher = lanes_multiply_high(rows, sight) & lanes_all((1U << reach) - 1);
    return ((rows * sight) << 1) >> (16 - reach) | higher << reach;
}

// For each row y, the rows of `column` whose floor is at most y: a binary search in every lane.
static inline Lanes rows_that_can_sink(Column column) {
    Lanes last = lanes_all(1);
    for (int step = 8; step > 0; step /= 2) {
        const Lanes higher = last << step;
        const Lanes floor = lanes_popcount(lanes_all(column.main) & (higher - 1));
        last = lanes_select(lanes_negative(LANE_INDEX - floor), last, higher);
    }
    return last * 2 - 1;
}

static inline Lanes count_up_to(Lanes rows, unsigned most) {
    return lanes_clamp(lanes_popcount(rows), most);
}

static inline void side_features(const Tiles *tiles, Column own, Column side, Lanes *rows) {
    const Lanes like = rows_like(tiles, side);
    rows[0] = SIDE_MATCHES + window(like, tiles->here, 3, 3) * 4 + tiles->stacked;

    const Lanes height = lanes_all((unsigned)__builtin_popcount(side.filled));
    const Lanes overhang = side.filled ? 1 + lanes_clamp(height + 2 - LANE_INDEX, 6) : (Lanes){0};
    rows[1] = SIDE_MAIN + window(lanes_all(side.main), tiles->here, 2, 2) * 8 + overhang;

    // Partners can still come level with the tile while the main colour stays.
    const Lanes partners = like & -lanes_power_of_two(tiles->floor) & rows_that_can_sink(side);
    const Lanes side_floor = lanes_popcount(lanes_all(side.main) & tiles->rows_below);
    rows[2] = SIDE_PARTNERS + count_up_to(partners & tiles->rows_below, 3) * 84 +
              count_up_to(partners & ~tiles->rows_below, 3) * 21 +
              count_up_to(like & ~partners, 2) * 7 + lanes_clamp(side_floor + 3 - tiles->floor, 6);

    const unsigned loose = (stacked_matches(side) | level_matches(side, own)) & ~side.main;
    rows[3] = SIDE_LOOSE + window(lanes_all(loose), tiles->here, 3, 1) * 8 +
              window(rows_like(tiles, settle(side)), tiles->settled, 1, 1);
}

static inline void own_features(const Tiles *tiles, Column own, unsigned loose, Lanes *rows) {
    const Lanes like = rows_like(tiles, own);
    const Lanes main = lanes_all(own.main);
    rows[0] = OWN_PATTERN + window_around(like, tiles->here, 3) * 16 +
              window_around(main, tiles->here, 2);

    // Is there a tile of its colour with no main tile between them?
    const Lanes main_above = lanes_multiply_high(main, tiles->here);
    const Lanes open_above = lanes_multiply_high(like, tiles->here) & ~(main_above | -main_above);
    const Lanes open_below = (main & tiles->rows_below) - (like & tiles->rows_below);
    const Lanes has_partner = (-open_above | open_below) >> 15;
    const Lanes meets_later = window_around(rows_like(tiles, settle(own)), tiles->settled, 1);
    rows[1] = OWN_PLACE + LANE_INDEX * 32 + lanes_clamp(tiles->floor, 7) * 4 + has_partner * 2 +
              lanes_clamp(meets_later, 1);

    const Lanes depth = lanes_all((unsigned)__builtin_popcount(own.filled)) - 1 - LANE_INDEX;
    rows[2] = OWN_LOOSE + window(lanes_all(loose & ~own.main), tiles->here, 4, 1) * 4 +
              lanes_clamp(depth, 3);
}

// Returns the height of the column.
static int tile_features(const Bitboard *board, int x, int main_colour, TileFeatures *features) {
    const Column own = column_at(board, x, main_colour);
    Tiles tiles;
    tiles.here = lanes_power_of_two(15 - LANE_INDEX);
    tiles.rows_below = lanes_power_of_two(LANE_INDEX) - 1;
    tiles.floor = lanes_popcount(lanes_all(own.main) & tiles.rows_below);
    tiles.settled = tiles.here * lanes_power_of_two(tiles.floor);
    Lanes colour = {0};
    for (int k = 0; k < BIT_PLANES; k++) {
        tiles.colour_bit[k] = lanes_negative(lanes_all(own.plane[k]) * tiles.here);
        colour |= tiles.colour_bit[k] & lanes_all(1U << k);
    }
    tiles.stacked = window_around(rows_like(&tiles, own), tiles.here, 1);

    Lanes rows[NET_TILE_FEATURES];
    Lanes *next = rows;
    unsigned loose = stacked_matches(own);
    for (int step = -1; step <= 1; step += 2, next += FEATURES_PER_SIDE) {
        const Column side = column_at(board, x + step, main_colour);
        side_features(&tiles, own, side, next);
        loose |= level_matches(own, side);
    }
    own_features(&tiles, own, loose, next);

    const Lanes half = lanes_negative(lanes_all(own.main) * tiles.here) & NET_TABLE_HALF;
    for (int feature = 0; feature < NET_TILE_FEATURES; feature++)
        lanes_store(features->row[feature], rows[feature] + half);
    lanes_store(features->colour, colour);
    return __builtin_popcount(own.filled);
}

#endif
