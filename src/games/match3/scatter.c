#include "games/match3/scatter.h"

#include "base/numeric.h"

enum { MOST_GEMS = BIT_COLUMNS * BIT_ROWS, FAR = 1000 };

// The steps that put gems from these rising columns into one column, or into one row.
static inline int32_t cost_of_run(const int8_t *columns, int32_t count) {
    const int32_t middle = count / 2;
    int32_t upright = 0;
    int32_t flat = 0;
#pragma GCC unroll 5
    for (int32_t i = 0; i < count; i++) {
        upright += abs(columns[i] - columns[middle]);
        flat += abs(columns[i] - columns[middle] - (i - middle));
    }
    return min_i32(upright, flat);
}

// The cheapest way to cut a kind's gems, from left to right, into runs of three to five.
static int32_t cost_of_kind(const int8_t *columns, int32_t count) {
    int32_t best[MOST_GEMS + 1];
    best[0] = 0;
    best[1] = best[2] = FAR;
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

static int32_t list_columns(const GemBoard *board, unsigned kind, int8_t *columns) {
    Mask gems;
    for (int x = 0; x < BIT_COLUMNS; x++) {
        gems[x] = ~0U;
        for (int plane = 0; plane < PLANES; plane++)
            gems[x] &= board->planes[plane][x] ^ ((kind >> plane & 1) - 1);
    }
    int32_t count = 0;
    for (uint32_t rest = mask_columns(gems); rest; rest &= rest - 1) {
        const int x = __builtin_ctz(rest);
        for (uint32_t column = gems[x]; column; column &= column - 1)
            columns[count++] = (int8_t)x;
    }
    return count;
}

void scatter_update(Scatter *scatter, const GemBoard *board, uint32_t kinds) {
    for (; kinds; kinds &= kinds - 1) {
        const unsigned kind = (unsigned)__builtin_ctz(kinds);
        int8_t columns[MOST_GEMS];
        const int32_t count = board->of_kind[kind] ? list_columns(board, kind, columns) : 0;
        scatter->total -= scatter->of_kind[kind];
        scatter->total += scatter->of_kind[kind] = cost_of_kind(columns, count);
    }
}
