// Finds stuck tiles, which no line can ever remove. This file is part of kernel.c.
//
// It solves a relaxed game, in which a removable tile may vanish alone, at any time. At first every
// tile without a neighbour of its colour is marked as stuck. A tile can sink to any row down to the
// number of stuck tiles under it. It loses its mark if that lets it meet a tile of its colour,
// either in its own column or in one that only vanishing columns keep apart from it. This repeats
// until no mark changes. By induction on the moves, a tile that a real game removes loses its mark.
//
// A line that clears the board has one more limit. If a colour has three tiles, they must all go in
// one move. Such a *triple* is marked as a whole, and loses its marks only once each of its tiles
// can meet another.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_KERNEL_STUCK_H
#define HP_GAMES_SAMEGAME_BITBOARD_KERNEL_STUCK_H

#include "games/samegame/bitboard/kernel_cells.h"

typedef struct {
    BitCellSet of_colour[BIT_COLOURS + 1]; // The tiles of each colour. Entry 0 is not used.
    BitCellSet stuck;                      // The tiles that are still marked.
    BitCellSet in_triples;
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

// Returns true if the marked tile at x,y can meet its colour.
static inline bool can_meet(const StuckAnalysis *analysis, int colour, int x, int y) {
    const int lowest = __builtin_popcount(analysis->stuck.column[x] & ((1U << y) - 1));
    const uint16_t *same_colour = analysis->of_colour[colour].column;
    return can_meet_in_column(same_colour[x], analysis->stuck.column[x], y) ||
           can_meet_beside(analysis, same_colour, x, -1, lowest, y) ||
           can_meet_beside(analysis, same_colour, x, 1, lowest, y);
}

// Unmarks the tiles of column x that can meet their colour, but for those of triples. Returns true
// if there were any.
static bool unmark_in_column(StuckAnalysis *analysis, const Bitboard *board, int x) {
    const unsigned before = analysis->stuck.column[x];
    for (unsigned rest = before & ~(unsigned)analysis->in_triples.column[x]; rest;
         rest &= rest - 1) {
        const int y = __builtin_ctz(rest);
        const int colour = bitboard_colour(board, x, y);
        if (can_meet(analysis, colour, x, y))
            analysis->stuck.column[x] ^= (uint16_t)(1U << y);
    }
    return analysis->stuck.column[x] != before;
}

// Unmarks tiles until none is left that can be, but for those of triples. It looks at a column
// again only if one within its reach has changed.
static void unmark_removable(StuckAnalysis *analysis, const Bitboard *board) {
    BitColumnSet marked = cells_columns(cells_load(&analysis->stuck));
    for (BitColumnSet to_do = marked; to_do != 0;) {
        const int x = __builtin_ctz(to_do);
        const BitColumnSet own = 1U << x;
        to_do ^= own;
        if (!unmark_in_column(analysis, board, x))
            continue;
        marked ^= analysis->stuck.column[x] == 0 ? own : 0;
        const BitColumnSet to_left = marked & (own - 1);
        const BitColumnSet to_right = marked & ~(2 * own - 1);
        const BitColumnSet nearest_left =
            to_left ? 1U << (BIT_COLUMNS - 1 - __builtin_clz(to_left)) : 0;
        to_do |= nearest_left | (marked & own) | (to_right & -to_right);
    }
}

// Unmarks the triple of this colour if each of its tiles can meet another. Returns true if so.
static bool unmark_triple(StuckAnalysis *analysis, int colour) {
    const BitCellSet *triple = &analysis->of_colour[colour];
    for (BitColumnSet rest = cells_columns(cells_load(triple)); rest != 0; rest &= rest - 1) {
        const int x = __builtin_ctz(rest);
        for (unsigned rows = triple->column[x]; rows != 0; rows &= rows - 1) {
            const int y = __builtin_ctz(rows);
            if (!can_meet(analysis, colour, x, y))
                return false;
        }
    }
    cells_store(&analysis->stuck, cells_without(cells_load(&analysis->stuck), cells_load(triple)));
    return true;
}

// Leaves the marks on the stuck tiles. Triples count only if `must_clear` is true.
static void find_stuck(const Bitboard *board, int colours, bool collapse, bool must_clear,
                       StuckAnalysis *analysis) {
    const PlaneVectors planes = planes_load(board);
    assert(colours <= BIT_COLOURS);
    analysis->width = BIT_COLUMNS - __builtin_clz(cells_columns(planes_filled(&planes)) | 1);
    analysis->collapse = collapse;
    CellVector in_triples = {0};
    unsigned triples = 0; // Bit c is set while the triple of colour c is marked.
    for (int colour = 1; colour <= colours; colour++) {
        const CellVector same_colour = planes_of_colour(&planes, colour);
        cells_store(&analysis->of_colour[colour], same_colour);
        if (must_clear && cells_count(same_colour) == 3) {
            in_triples = cells_or(in_triples, same_colour);
            triples |= 1U << colour;
        }
    }
    const CellVector singles = cells_without(planes_filled(&planes), find_paired_tiles(&planes));
    cells_store(&analysis->in_triples, in_triples);
    cells_store(&analysis->stuck, cells_or(singles, in_triples));
    for (bool changed = true; changed;) {
        unmark_removable(analysis, board);
        const unsigned before = triples;
        for (unsigned rest = triples; rest != 0; rest &= rest - 1)
            triples ^= unmark_triple(analysis, __builtin_ctz(rest)) ? rest & -rest : 0;
        changed = triples != before;
    }
}

static int count_stuck(const Bitboard *board, int colours, bool collapse, int32_t *stuck) {
    StuckAnalysis analysis;
    find_stuck(board, colours, collapse, false, &analysis);
    int total = 0;
    for (int x = 0; x < analysis.width; x++)
        for (unsigned rest = analysis.stuck.column[x]; rest; rest &= rest - 1, total++)
            stuck[bitboard_colour(board, x, __builtin_ctz(rest)) - 1]++;
    return total;
}

static bool is_hopeless(const Bitboard *board, int colours, bool collapse) {
    StuckAnalysis analysis;
    find_stuck(board, colours, collapse, true, &analysis);
    return cells_any(cells_load(&analysis.stuck));
}

#endif
