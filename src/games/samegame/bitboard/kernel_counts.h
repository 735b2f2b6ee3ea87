// Counts the tiles of each colour over a whole board. This file is part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_COUNTS_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_COUNTS_H

#include "base/numeric.h"
#include "games/samegame/bitboard/kernel_cells.h"

// Describes the tiles of one colour.
static inline BitColourStats stats_of(CellVector tiles) {
    // The Euler number is the number of vertical strips of tiles, less the number of contacts
    // between strips in neighbouring columns. Each is counted at its lowest cell.
    const CellVector strips = cells_without(tiles, cells_up(tiles));
    const CellVector paired = cells_and(tiles, cells_right(tiles));
    const CellVector contacts = cells_without(paired, cells_up(paired));
    const CellVector singles = cells_without(tiles, cells_neighbours(tiles));
    // The four counts share one horizontal sum, in 16 bits each.
    const uint64_t counts =
        u64x4_sum(cells_partial_counts(tiles) | cells_partial_counts(singles) << 16 |
                  cells_partial_counts(strips) << 32 | cells_partial_counts(contacts) << 48);
    return (BitColourStats){
        .tiles = (uint16_t)counts,
        .singles = (uint16_t)(counts >> 16),
        .pieces = (int16_t)((uint16_t)(counts >> 32) - (uint16_t)(counts >> 48)),
        .columns = cells_columns(tiles),
    };
}

static void colour_stats(const Bitboard *board, int colours, BitColourStats *stats) {
    assert(colours <= BIT_COLOURS);
    const PlaneVectors planes = planes_load(board);
    for (int colour = 1; colour <= colours; colour++)
        stats[colour - 1] = stats_of(planes_of_colour(&planes, colour));
}

// Returns a key that is larger for a commoner colour. In a tie the higher colour wins.
static inline int32_t colour_key(int tiles, int colour) {
    return tiles * (BIT_COLOURS + 1) + colour;
}

static inline int commonest_colour(const PlaneVectors *planes, int colours) {
    int32_t best_key = 0;
    for (int colour = 1; colour <= colours; colour++) {
        const int tiles = cells_count(planes_of_colour(planes, colour));
        best_key = max_i32(best_key, colour_key(tiles, colour));
    }
    return best_key % (BIT_COLOURS + 1);
}

static int count_singles(const Bitboard *board) {
    const PlaneVectors planes = planes_load(board);
    return cells_count(cells_without(planes_filled(&planes), find_paired_tiles(&planes)));
}

static BitColumnSet window_columns(const Bitboard *board, int colours, BitWindow window) {
    int tiles = window.tiles;
    assert(tiles > 0);
    const PlaneVectors planes = planes_load(board);
    const CellVector main = planes_of_colour(&planes, commonest_colour(&planes, colours));
    CellVector others = cells_without(
        window.counts_singles ? planes_filled(&planes) : find_paired_tiles(&planes), main);
    // From here on, a lane holds the number of those tiles in its column.
    for (int p = 0; p < PARTS; p++)
        others.part[p] = u16x16_popcount(others.part[p]);
    BitCellSet counts;
    cells_store(&counts, others);
    BitColumnSet columns = 0;
    for (int x = 0; x < KERNEL_COLUMNS; x++) {
        columns |= (BitColumnSet)(tiles > 0) << x;
        tiles -= counts.column[x];
    }
    return columns;
}

#endif
