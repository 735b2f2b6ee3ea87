#include "games/match3/bitboard/scatter.h"

#include "base/numeric.h"

enum {
    MAX_GEMS = MATCH3_COLUMNS * MATCH3_ROWS,
    COST_OF_TOO_FEW = 1000, // One or two gems can never make a run, so they cost more than any run.
};

// Returns the sideways steps that make a run of gems which stand in these columns, from left to
// right. The middle gem stays, and the others join it in its column or line up beside it.
static inline int32_t cost_of_run(const int8_t *columns, int32_t count) {
    const int32_t middle = count / 2;
    int32_t into_column = 0;
    int32_t into_row = 0;
#pragma GCC unroll 5
    for (int32_t i = 0; i < count; i++) {
        into_column += abs(columns[i] - columns[middle]);
        into_row += abs(columns[i] - columns[middle] - (i - middle));
    }
    return min_i32(into_column, into_row);
}

// Returns the cost of the cheapest way to cut a kind's gems, from left to right, into runs of three
// to five. A longer run can always be cut into those. best[n] is that cost for the first n gems.
static int32_t cost_of_kind(const int8_t *columns, int32_t count) {
    assert(count <= MAX_GEMS);
    int32_t best[MAX_GEMS + 1];
    best[0] = 0;
    best[1] = best[2] = COST_OF_TOO_FEW;
    for (int32_t end = 3; end <= count; end++) {
        int32_t cost = best[end - 3] + cost_of_run(&columns[end - 3], 3);
        if (end >= 4)
            cost = min_i32(cost, best[end - 4] + cost_of_run(&columns[end - 4], 4));
        if (end >= 5)
            cost = min_i32(cost, best[end - 5] + cost_of_run(&columns[end - 5], 5));
        best[end] = cost;
    }
    return best[count];
}

// Writes the column of each gem of the kind, from left to right, and returns their number.
static int32_t list_columns(const Match3Bitboard *board, unsigned kind, int8_t *columns) {
    Match3Mask gems;
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        gems[x] = ~0U;
        // A plane is taken as it is if its bit is set in the kind, and is inverted otherwise.
        for (int plane = 0; plane < MATCH3_PLANES; plane++)
            gems[x] &= board->planes[plane][x] ^ ((kind >> plane & 1) - 1);
    }
    int32_t count = 0;
    for (uint32_t rest = match3_mask_columns(gems); rest; rest &= rest - 1) {
        const int x = __builtin_ctz(rest);
        for (uint32_t column = gems[x]; column; column &= column - 1)
            columns[count++] = (int8_t)x;
    }
    assert(kind == 0 || count == board->gems_of_kind[kind]);
    return count;
}

void match3_scatter_update(Match3Scatter *scatter, const Match3Bitboard *board, uint32_t kinds) {
    for (; kinds; kinds &= kinds - 1) {
        const unsigned kind = (unsigned)__builtin_ctz(kinds);
        int8_t columns[MAX_GEMS];
        const int32_t count = board->gems_of_kind[kind] ? list_columns(board, kind, columns) : 0;
        const int32_t cost = cost_of_kind(columns, count);
        scatter->total += cost - scatter->of_kind[kind];
        scatter->of_kind[kind] = cost;
    }
}
