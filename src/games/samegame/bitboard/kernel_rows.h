// Writes a bitboard as an array of bytes, with the top row first. This file is part of kernel.c.
//
// A vector holds one row of the array once each of its lanes is shifted down to that row. Every row
// is written in full, and the next one overwrites the columns that the board does not have.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_ROWS_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_ROWS_H

#include "games/samegame/bitboard/kernel_cells.h"

typedef uint8_t U8x16 __attribute__((vector_size(LANE_COUNT)));

static inline U16x16 lanes_in_row(U16x16 columns, int y) {
    return columns >> y & 1;
}

static inline void store_lanes_as_bytes(uint8_t *bytes, U16x16 lanes) {
    const U8x16 narrow = __builtin_convertvector(lanes, U8x16);
    memcpy(bytes, &narrow, sizeof narrow);
}

static void write_colours(const Bitboard *board, int width, int height, uint8_t *cells) {
    const PlaneVectors planes = planes_load(board);
    for (int y = height - 1; y >= 0; y--, cells += width) {
        for (size_t p = 0; p < PARTS; p++) {
            U16x16 colours = {0};
            for (int k = 0; k < KERNEL_PLANES; k++)
                colours |= lanes_in_row(planes.plane[k].part[p], y) << k;
            store_lanes_as_bytes(cells + p * LANE_COUNT, colours);
        }
    }
}

static void write_playable(const Bitboard *board, bool takes_singles, int width, int height,
                           uint8_t *cells) {
    const PlaneVectors planes = planes_load(board);
    const CellVector playable = takes_singles ? planes_filled(&planes) : find_paired_tiles(&planes);
    for (int y = height - 1; y >= 0; y--, cells += width)
        for (size_t p = 0; p < PARTS; p++)
            store_lanes_as_bytes(cells + p * LANE_COUNT, lanes_in_row(playable.part[p], y));
}

#endif
