// What both engines can say of a position from its tally.
#ifndef HP_GAMES_MATCH3_EVALUATE_H
#define HP_GAMES_MATCH3_EVALUATE_H

#include "base/numeric.h"
#include "games/match3/match3.h"
#include "search/engine.h"

// No line through the position is worth more. In a race the aim, not this, keeps the move limit.
static inline Value match3_bound(const Match3Setup *setup, const Tally *tally) {
    const Value value = match3_value(setup, tally);
    if (match3_is_race(setup))
        return value != NO_VALUE ? value : -(Value)tally->moves - 1;
    const int64_t moves_left = setup->move_limit - tally->moves;
    if (moves_left == 0)
        return value;
    if (setup->refill.endless)
        return setup->goal == MATCH3_TURNS ? setup->move_limit : TOP_VALUE;
    const int64_t gems = tally->gems + (int64_t)(setup->refill.count - tally->drawn);
    if (setup->goal != MATCH3_TURNS)
        return value + gems;
    return value + min_i64(gems / 3, moves_left);
}

#endif
