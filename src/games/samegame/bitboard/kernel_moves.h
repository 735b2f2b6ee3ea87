// Finds groups and removes them. This file is part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_MOVES_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_MOVES_H

#include "games/samegame/bitboard/kernel_cells.h"

static inline CellVector cells_at(BitCell cell) {
    return cells_and(cells_in_columns(1U << bit_cell_x(cell)),
                     cells_in_rows(1U << bit_cell_y(cell)));
}

// Returns the lowest cell of the leftmost column that has one.
static inline BitCell first_cell(CellVector cells) {
    assert(cells_any(cells));
    BitCellSet set;
    cells_store(&set, cells);
    const int x = __builtin_ctz(cells_columns(cells));
    return bit_cell_at(x, __builtin_ctz(set.column[x]));
}

// Makes one step of a flood fill, and then a second step up and down, which costs little.
static inline CellVector grow(CellVector group, CellVector within) {
    group = cells_and(cells_or(group, cells_neighbours(group)), within);
    return cells_and(cells_or(group, cells_above_or_below(group)), within);
}

// Fills in the group of the tile in `cell`, and returns its cells.
static inline CellVector fill_group(BitCell cell, int colour, CellVector of_colour,
                                    BitGroup *group) {
    // Most groups are small. Taking the first steps without a test keeps the loop's branch
    // predictable.
    CellVector before = grow(grow(cells_at(cell), of_colour), of_colour);
    CellVector cells = grow(before, of_colour);
    while (cells_any(cells_xor(cells, before))) {
        before = cells;
        cells = grow(cells, of_colour);
    }
    cells_store(&group->cells, cells);
    group->columns = cells_columns(cells);
    group->cell = cell;
    group->size = (uint16_t)cells_count(cells);
    group->colour = (uint8_t)colour;
    return cells;
}

static void group_at(const Bitboard *board, BitCell cell, BitGroup *group) {
    const PlaneVectors planes = planes_load(board);
    const int colour = bitboard_colour(board, bit_cell_x(cell), bit_cell_y(cell));
    assert(colour != 0);
    fill_group(cell, colour, planes_of_colour(&planes, colour), group);
}

static size_t list_groups(const Bitboard *board, BitGroupFilter filter, BitGroup *groups) {
    const PlaneVectors planes = planes_load(board);
    const CellVector group_zone = cells_in_columns(filter.group_columns);
    const CellVector single_zone = cells_in_columns(filter.single_columns);
    size_t count = 0;
    for (int colour = 1; colour <= filter.colours; colour++) {
        if (colour == filter.saved_colour)
            continue;
        const CellVector tiles = planes_of_colour(&planes, colour);
        const CellVector has_neighbour = cells_neighbours(tiles);
        // Each seed is a tile whose group the filter asks for, and which is not yet listed.
        CellVector seeds = cells_and(tiles, cells_or(cells_and(group_zone, has_neighbour),
                                                     cells_without(single_zone, has_neighbour)));
        while (cells_any(seeds))
            seeds = cells_without(seeds,
                                  fill_group(first_cell(seeds), colour, tiles, &groups[count++]));
    }
    return count;
}

// Moves the columns in `filled` together at the left, without a branch on their contents.
static void close_empty_columns(Bitboard *board, BitColumnSet filled) {
    for (int k = 0; k < KERNEL_PLANES; k++) {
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

static void remove_cells(const Bitboard *board, const BitCellSet *cells, bool collapse,
                         Bitboard *after) {
    PlaneVectors planes = planes_load(board);
    CellVector to_remove = cells_load(cells);
    assert(!cells_any(cells_without(to_remove, planes_filled(&planes))));
    // Each pass takes the lowest tile of `to_remove` out of every column at once.
    do {
        for (int p = 0; p < PARTS; p++) {
            // These are the rows from that tile up, which all move down by one.
            const U16x16 falling = to_remove.part[p] | -to_remove.part[p];
            for (int k = 0; k < KERNEL_PLANES; k++) {
                const U16x16 bits = planes.plane[k].part[p];
                planes.plane[k].part[p] = u16x16_select(falling, bits >> 1, bits);
            }
            to_remove.part[p] = (to_remove.part[p] & falling << 1) >> 1;
        }
    } while (cells_any(to_remove));
    for (int k = 0; k < BIT_PLANES; k++)
        cells_store(&after->plane[k], k < KERNEL_PLANES ? planes.plane[k] : cells_in_rows(0));
    const BitColumnSet filled = cells_columns(planes_filled(&planes));
    const bool has_gap = (filled & (filled + 1)) != 0;
    if (collapse && has_gap)
        close_empty_columns(after, filled);
}

#endif
