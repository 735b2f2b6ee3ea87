#include "games/match3/scatter.h"

#include "base/numeric.h"

enum { MOST_GEMS = BIT_COLUMNS * BIT_ROWS, FAR = 1000 };

// The steps that put gems from these rising columns into one column, or into one row.
static inline int32_t cost_of_run(const int8_t *columns, int32_t count) {
    const int32_t middle = count / 2;
    int32_t upright = 0;
    int32_t flat = 0;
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

int32_t gem_board_scatter(const GemBoard *board) {
    int8_t columns[BIT_KINDS][MOST_GEMS];
    int32_t counts[BIT_KINDS] = {0};
    for (int x = 0; x < BIT_COLUMNS; x++) {
        for (uint32_t gems = gem_board_column(board, x); gems; gems &= gems - 1) {
            const unsigned kind = gem_board_kind(board, (Cell){x, __builtin_ctz(gems)});
            columns[kind][counts[kind]++] = (int8_t)x;
        }
    }
    int32_t scatter = 0;
    for (int kind = 1; kind < BIT_KINDS; kind++)
        scatter += cost_of_kind(columns[kind], counts[kind]);
    return scatter;
}
