// The bounds that a certificate of TwoDots may use. docs/certificates.md proves them.
#include <stdlib.h>

#include "games/dots/dots.h"

static int compare_descending(const void *a, const void *b) {
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;
    return (first < second) - (first > second);
}

// Without a square, a move takes dots from only one stretch of columns that all hold the colour.
static int64_t moves_to_collect(const PlainPosition *plain, Symbol colour, int64_t lack) {
    const Grid *grid = plain->setup->grid;
    if (plain->draws_left > 0)
        return 1;
    if (plain->counts[colour] < lack)
        return UNBOUNDED;
    int64_t *stretches = plain->scratch;
    size_t stretch_count = 0;
    for (int32_t x = 0, before = 0; x < grid->width; x++) {
        int32_t count = 0;
        for (size_t i = (size_t)x; i < grid_area(grid); i += (size_t)grid->width)
            count += plain->cells[i] == colour;
        if (count >= 2 && before >= 2 && dots_setup(plain->setup)->squares != DOTS_SQUARES_NO)
            return 1;
        if (count > 0 && before == 0)
            stretches[stretch_count++] = 0;
        if (count > 0)
            stretches[stretch_count - 1] += count;
        before = count;
    }
    qsort(stretches, stretch_count, sizeof *stretches, compare_descending);
    int64_t moves = 0;
    while (lack > 0)
        lack -= stretches[moves++];
    return moves;
}

int64_t dots_bound_moves(const PlainPosition *plain) {
    const Goal *goal = &plain->setup->goal;
    int64_t total = 0;
    for (int32_t i = 0; i < goal->quota_count; i++) {
        const int32_t lack = plain->facts.to_collect[i];
        const int64_t moves = lack > 0 ? moves_to_collect(plain, goal->quotas[i].colour, lack) : 0;
        if (moves == UNBOUNDED)
            return UNBOUNDED;
        total += moves;
    }
    return total;
}

int64_t dots_bound_points(const PlainPosition *plain) {
    const int64_t dots = (int64_t)grid_area(plain->setup->grid) - plain->counts[SYMBOL_EMPTY];
    return plain->draws_left == UNBOUNDED ? UNBOUNDED : dots + plain->draws_left;
}
