// Finds stuck tiles, which no line can ever remove. This file is part of kernel.c.
//
// It solves a relaxed game, in which a removable tile may vanish alone, at any time. At first every
// tile without a neighbour of its colour is marked as stuck. A tile can sink to any row down to the
// number of stuck tiles under it. It loses its mark if that lets it meet a tile of its colour,
// either in its own column or in one that only vanishing columns keep apart from it. This repeats
// until no mark changes. By induction on the moves, a tile that a real game removes loses its mark.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_STUCK_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_STUCK_H

#include "games/samegame/bitboard/kernel_cells.h"

typedef struct {
    BitCellSet of_colour[BIT_COLOURS + 1]; // The tiles of each colour. Entry 0 is not used.
    BitCellSet stuck;                      // The tiles that are still marked.
    int width;
    bool collapse;
} StuckAnalysis;

// Returns the rows up to and including the lowest of `rows`, or all rows if there is none.
static unsigned up_to_lowest(unsigned rows) {
    return rows ^ (rows - 1);
}

// Returns true if no stuck tile parts the tile in row y from one of its colour in the same column.
static bool can_meet_in_column(unsigned same_colour, unsigned stuck, int y) {
    const unsigned below = (1U << y) - 1;
    const unsigned above = ~(2 * below + 1);
    // If two sets have no row in common, the larger number is the one with the highest row.
    return (same_colour & above & up_to_lowest(stuck & above)) ||
           (same_colour & below) > (stuck & ~same_colour & below);
}

// Returns true if a tile of column x, which can stand in the rows from `lowest` to `y`, can come
// level with one of its colour on the left (`step` is -1) or on the right (`step` is 1).
static bool can_meet_beside(const StuckAnalysis *analysis, const uint16_t *same_colour, int x,
                            int step, int lowest, int y) {
    assert(lowest <= y && (step == -1 || step == 1));
    for (x += step; x >= 0 && x < analysis->width; x += step) {
        unsigned partners = (unsigned)same_colour[x] >> lowest << lowest;
        if (partners) {
            // The lowest partner can sink until only the stuck tiles are under it.
            const unsigned under = analysis->stuck.column[x] & up_to_lowest(partners) >> 1;
            if (__builtin_popcount(under) <= y)
                return true;
        }
        // The next column comes into reach only if this one can vanish and close.
        if (analysis->stuck.column[x] || !analysis->collapse)
            break;
    }
    return false;
}

// Unmarks the tiles of column x that can meet their colour. Returns true if there were any.
static bool unmark_removable(StuckAnalysis *analysis, const Bitboard *board, int x) {
    const unsigned before = analysis->stuck.column[x];
    // This counts the stuck tiles below, and so is the lowest row that a tile can reach.
    int lowest = 0;
    for (unsigned rest = before; rest; rest &= rest - 1) {
        const int y = __builtin_ctz(rest);
        const uint16_t *same_colour = analysis->of_colour[bitboard_colour(board, x, y)].column;
        if (can_meet_in_column(same_colour[x], analysis->stuck.column[x], y) ||
            can_meet_beside(analysis, same_colour, x, -1, lowest, y) ||
            can_meet_beside(analysis, same_colour, x, 1, lowest, y))
            analysis->stuck.column[x] ^= (uint16_t)(1U << y);
        else
            lowest++;
    }
    return analysis->stuck.column[x] != before;
}

static int count_stuck(const Bitboard *board, int colours, bool collapse, int32_t *stuck) {
    const PlaneVectors planes = planes_load(board);
    assert(colours <= BIT_COLOURS);
    StuckAnalysis analysis;
    analysis.width = BIT_COLUMNS - __builtin_clz(cells_columns(planes_filled(&planes)) | 1);
    analysis.collapse = collapse;
    CellVector singles = {0};
    for (int colour = 1; colour <= colours; colour++) {
        const CellVector same_colour = planes_of_colour(&planes, colour);
        cells_store(&analysis.of_colour[colour], same_colour);
        singles = cells_or(singles, cells_without(same_colour, cells_neighbours(same_colour)));
    }
    cells_store(&analysis.stuck, singles);
    for (bool changed = true; changed;) {
        changed = false;
        for (int x = 0; x < analysis.width; x++)
            changed |= unmark_removable(&analysis, board, x);
    }
    int total = 0;
    for (int x = 0; x < analysis.width; x++)
        for (unsigned rest = analysis.stuck.column[x]; rest; rest &= rest - 1, total++)
            stuck[bitboard_colour(board, x, __builtin_ctz(rest)) - 1]++;
    return total;
}

#endif
