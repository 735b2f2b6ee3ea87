#include "games/samegame/bits/removable.h"

// Sets of rows, with an empty column at either end.
typedef struct {
    uint16_t of_colour[BIT_COLOURS + 1][BIT_COLUMNS + 2];
    uint16_t stuck[BIT_COLUMNS + 2]; // so far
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
    for (x += step; x >= 1 && x <= analysis->width; x += step) {
        unsigned partners = (unsigned)like[x] >> lowest << lowest;
        if (partners) {
            const unsigned under = analysis->stuck[x] & up_to_lowest(partners) >> 1;
            if (__builtin_popcount(under) <= y)
                return true;
        }
        if (analysis->stuck[x] || !analysis->collapse)
            break;
    }
    return false;
}

static bool free_in_column(Analysis *analysis, const Bitboard *board, int x) {
    const unsigned before = analysis->stuck[x];
    int lowest = 0;
    for (unsigned rest = before; rest; rest &= rest - 1) {
        const int y = __builtin_ctz(rest);
        const uint16_t *like = analysis->of_colour[bitboard_colour(board, x - 1, y)];
        if (can_meet_in_column(like[x], analysis->stuck[x], y) ||
            can_meet_beside(analysis, like, x, -1, lowest, y) ||
            can_meet_beside(analysis, like, x, 1, lowest, y))
            analysis->stuck[x] ^= (uint16_t)(1U << y);
        else
            lowest++;
    }
    return analysis->stuck[x] != before;
}

int count_stuck_tiles(const Bitboard *board, int colours, bool collapse, int32_t *stuck) {
    Analysis analysis = {.width = bitboard_width(board), .collapse = collapse};
    for (int colour = 1; colour <= colours; colour++) {
        uint16_t *like = analysis.of_colour[colour];
        for (int x = 0; x < BIT_COLUMNS; x++) {
            like[x + 1] = UINT16_MAX;
            for (int k = 0; k < BIT_PLANES; k++)
                like[x + 1] &= (uint16_t)(board->plane[k].column[x] ^ ((colour >> k & 1) - 1));
        }
        for (int x = 1; x <= BIT_COLUMNS; x++)
            analysis.stuck[x] |=
                (uint16_t)(like[x] & ~(like[x] << 1 | like[x] >> 1 | like[x - 1] | like[x + 1]));
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int x = 1; x <= analysis.width; x++)
            changed |= free_in_column(&analysis, board, x);
    }
    int total = 0;
    for (int x = 1; x <= analysis.width; x++)
        for (unsigned rest = analysis.stuck[x]; rest; rest &= rest - 1, total++)
            stuck[bitboard_colour(board, x - 1, __builtin_ctz(rest)) - 1]++;
    return total;
}
