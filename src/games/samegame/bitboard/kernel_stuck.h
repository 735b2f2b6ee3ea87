// Which tiles could ever be removed. Part of kernel.c.
//
// It pretends that a tile which could be removed may vanish alone, at any time. A tile can then
// sink to any row down to the number of other tiles under it. It joins those that could be removed
// if that lets it meet a tile of its colour: in its own column, or in one that only vanishing
// columns keep apart. By induction on the moves, every tile that a real game removes is found.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_STUCK_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_STUCK_H

#include "games/samegame/bitboard/kernel_cells.h"

typedef struct {
    CellSet of_colour[BIT_COLOURS + 1];
    CellSet stuck; // so far
    int width;
    bool collapse;
} Analysis;

// The rows up to the lowest of `rows`, or all if there is none.
static unsigned up_to_lowest(unsigned rows) {
    return rows ^ (rows - 1);
}

static bool can_meet_in_column(unsigned like, unsigned stuck, int y) {
    const unsigned below = (1U << y) - 1;
    const unsigned above = ~(2 * below + 1);
    // Of two sets with no common row, the larger number has the higher row.
    return (like & above & up_to_lowest(stuck & above)) || (like & below) > (stuck & ~like & below);
}

// The tile can stand in the rows from `lowest` to `y`.
static bool can_meet_beside(const Analysis *analysis, const uint16_t *like, int x, int step,
                            int lowest, int y) {
    for (x += step; x >= 0 && x < analysis->width; x += step) {
        unsigned partners = (unsigned)like[x] >> lowest << lowest;
        if (partners) {
            const unsigned under = analysis->stuck.column[x] & up_to_lowest(partners) >> 1;
            if (__builtin_popcount(under) <= y)
                return true;
        }
        if (analysis->stuck.column[x] || !analysis->collapse)
            break;
    }
    return false;
}

static bool free_in_column(Analysis *analysis, const Bitboard *board, int x) {
    const unsigned before = analysis->stuck.column[x];
    int lowest = 0;
    for (unsigned rest = before; rest; rest &= rest - 1) {
        const int y = __builtin_ctz(rest);
        const uint16_t *like = analysis->of_colour[bitboard_colour(board, x, y)].column;
        if (can_meet_in_column(like[x], analysis->stuck.column[x], y) ||
            can_meet_beside(analysis, like, x, -1, lowest, y) ||
            can_meet_beside(analysis, like, x, 1, lowest, y))
            analysis->stuck.column[x] ^= (uint16_t)(1U << y);
        else
            lowest++;
    }
    return analysis->stuck.column[x] != before;
}

static int count_stuck(const Bitboard *board, int colours, bool collapse, int32_t *stuck) {
    const Planes planes = planes_load(board);
    Analysis analysis;
    analysis.width = 32 - __builtin_clz(cells_columns(planes_filled(&planes)) | 1);
    analysis.collapse = collapse;
    Cells singles = {0};
    for (int colour = 1; colour <= colours; colour++) {
        const Cells like = planes_of_colour(&planes, colour);
        cells_store(&analysis.of_colour[colour], like);
        singles = cells_or(singles, cells_without(like, cells_neighbours(like)));
    }
    cells_store(&analysis.stuck, singles);
    for (bool changed = true; changed;) {
        changed = false;
        for (int x = 0; x < analysis.width; x++)
            changed |= free_in_column(&analysis, board, x);
    }
    int total = 0;
    for (int x = 0; x < analysis.width; x++)
        for (unsigned rest = analysis.stuck.column[x]; rest; rest &= rest - 1, total++)
            stuck[bitboard_colour(board, x, __builtin_ctz(rest)) - 1]++;
    return total;
}

#endif
