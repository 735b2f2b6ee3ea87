// Hashes a board, or a part of one. This file is part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_HASHES_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_HASHES_H

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "games/samegame/bitboard/kernel_cells.h"

// Hashes the board as if every cell outside `zone` were empty.
static inline uint64_t hash_within(const Bitboard *board, CellVector zone) {
    PlaneVectors planes = planes_load(board);
    for (int k = 0; k < KERNEL_PLANES; k++)
        planes.plane[k] = cells_and(planes.plane[k], zone);
    // XXH3 is much slower on more than 240 bytes. So the last plane, which few boards use, goes in
    // as the seed.
    const CellVector last = planes.plane[KERNEL_PLANES - 1];
    const bool uses_last = (int)KERNEL_PLANES > (int)BIT_SMALL_PLANES && cells_any(last);
    const uint64_t hash = XXH3_64bits_withSeed(&planes, BIT_SMALL_PLANES * sizeof last,
                                               uses_last ? XXH3_64bits(&last, sizeof last) : 0);
    simd_clear_upper_halves();
    return hash;
}

static uint64_t hash_board(const Bitboard *board) {
    return hash_within(board, cells_in_rows(UINT16_MAX));
}

static Hash128 identify(const Bitboard *board) {
    const PlaneVectors planes = planes_load(board);
    const XXH128_hash_t hash = XXH3_128bits(&planes, sizeof planes);
    simd_clear_upper_halves();
    return (Hash128){.low = hash.low64, .high = hash.high64};
}

static uint64_t hash_bottom_rows(const Bitboard *board) {
    enum { BOTTOM_ROWS = 3 };
    return hash_within(board, cells_in_rows((1U << BOTTOM_ROWS) - 1));
}

static uint64_t hash_neighbourhood(const Bitboard *board, const BitCellSet *cells) {
    const CellVector group = cells_load(cells);
    const CellVector widened = cells_or(group, cells_neighbours(group));
    return hash_within(board, cells_or(widened, cells_above_or_below(widened)));
}

#endif
