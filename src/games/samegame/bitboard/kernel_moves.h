// Finding groups, removing them, and hashing boards. Part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_MOVES_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_MOVES_H

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "games/samegame/bitboard/kernel_cells.h"

static inline Cells cells_at(BitCell spot) {
    return cells_and(cells_in_columns(1U << bit_cell_x(spot)),
                     cells_in_rows(1U << bit_cell_y(spot)));
}

static inline BitCell first_spot(Cells cells) {
    CellSet set;
    cells_store(&set, cells);
    const int x = __builtin_ctz(cells_columns(cells));
    return bit_cell_at(x, __builtin_ctz(set.column[x]));
}

static inline Cells grow(Cells group, Cells within) {
    group = cells_and(cells_or(group, cells_neighbours(group)), within);
    return cells_and(cells_or(group, cells_above_or_below(group)), within);
}

static inline Cells fill_group(BitCell spot, int colour, Cells of_colour, Group *group) {
    // Most groups are small: two steps without a test leave the loop's branch predictable.
    Cells before = grow(grow(cells_at(spot), of_colour), of_colour);
    Cells cells = grow(before, of_colour);
    while (cells_any(cells_xor(cells, before))) {
        before = cells;
        cells = grow(cells, of_colour);
    }
    cells_store(&group->cells, cells);
    group->spot = spot;
    group->size = (uint16_t)cells_count(cells);
    group->colour = (uint8_t)colour;
    return cells;
}

static void group_at(const Bitboard *board, BitCell spot, Group *group) {
    const Planes planes = planes_load(board);
    const int colour = bitboard_colour(board, bit_cell_x(spot), bit_cell_y(spot));
    fill_group(spot, colour, planes_of_colour(&planes, colour), group);
}

static size_t list_groups(const Bitboard *board, GroupFilter filter, Group *groups) {
    const Planes planes = planes_load(board);
    const Cells group_zone = cells_in_columns(filter.groups);
    const Cells single_zone = cells_in_columns(filter.singles);
    size_t count = 0;
    for (int colour = 1; colour <= filter.colours; colour++) {
        if (colour == filter.saved_colour)
            continue;
        const Cells tiles = planes_of_colour(&planes, colour);
        const Cells touched = cells_neighbours(tiles);
        Cells seeds = cells_and(
            tiles, cells_or(cells_and(group_zone, touched), cells_without(single_zone, touched)));
        while (cells_any(seeds))
            seeds = cells_without(seeds,
                                  fill_group(first_spot(seeds), colour, tiles, &groups[count++]));
    }
    return count;
}

static void close_empty_columns(Bitboard *board, ColumnSet filled) {
    for (int k = 0; k < BIT_PLANES; k++) {
        uint16_t *column = board->plane[k].column;
        unsigned to = 0;
        for (unsigned x = 0; x < KERNEL_COLUMNS; x++) {
            const uint16_t bits = column[x];
            column[x] = 0;
            column[to] = bits;
            to += filled >> x & 1;
        }
    }
}

static void remove_cells(const Bitboard *board, const CellSet *cells, bool collapse,
                         Bitboard *after) {
    Planes planes = planes_load(board);
    Cells doomed = cells_load(cells);
    // Each pass takes the lowest doomed tile out of every column at once.
    do {
        for (int p = 0; p < PARTS; p++) {
            const Lanes falling = doomed.part[p] | -doomed.part[p];
            for (int k = 0; k < BIT_PLANES; k++) {
                const Lanes bits = planes.plane[k].part[p];
                planes.plane[k].part[p] = lanes_select(falling, bits >> 1, bits);
            }
            doomed.part[p] = (doomed.part[p] & falling << 1) >> 1;
        }
    } while (cells_any(doomed));
    for (int k = 0; k < BIT_PLANES; k++)
        cells_store(&after->plane[k], planes.plane[k]);
    const ColumnSet filled = cells_columns(planes_filled(&planes));
    if (collapse && (filled & (filled + 1)) != 0)
        close_empty_columns(after, filled);
}

static inline uint64_t hash_within(const Bitboard *board, Cells zone) {
    Planes planes = planes_load(board);
    for (int k = 0; k < BIT_PLANES; k++)
        planes.plane[k] = cells_and(planes.plane[k], zone);
    const uint64_t hash = XXH3_64bits(&planes, sizeof planes);
    lanes_release();
    return hash;
}

static uint64_t hash_board(const Bitboard *board) {
    return hash_within(board, cells_in_rows(UINT16_MAX));
}

static uint64_t hash_floor(const Bitboard *board) {
    return hash_within(board, cells_in_rows(0x7));
}

static uint64_t hash_around(const Bitboard *board, const CellSet *cells) {
    const Cells group = cells_load(cells);
    const Cells rimmed = cells_or(group, cells_neighbours(group));
    return hash_within(board, cells_or(rimmed, cells_above_or_below(rimmed)));
}

#endif
