// Match-three's referee, which takes a board of any size.
#ifndef HP_GAMES_MATCH3_RULES_H
#define HP_GAMES_MATCH3_RULES_H

#include "base/numeric.h"
#include "games/match3/position.h"

// The rows, or the columns, from `low` to `high` - 1. A zeroed range is empty.
typedef struct {
    int32_t low, high;
} Range;

// Returns the smallest range that covers both.
static inline Range cover_both(Range a, Range b) {
    if (a.high == 0 || b.high == 0)
        return a.high == 0 ? b : a;
    return (Range){.low = min_i32(a.low, b.low), .high = max_i32(a.high, b.high)};
}

extern const Rules MATCH3_RULES;

#endif
