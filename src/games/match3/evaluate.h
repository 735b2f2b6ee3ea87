// What both engines can say of a position from its tally.
#ifndef HP_GAMES_MATCH3_EVALUATE_H
#define HP_GAMES_MATCH3_EVALUATE_H

#include "base/numeric.h"
#include "games/match3/match3.h"
#include "search/engine.h"

// No line through the position is worth more. In a race the aim, not this, keeps the move limit.
static inline Value match3_bound(const Match3Setup *setup, const Match3Counters *counters) {
    const Value value = match3_value(setup, counters);
    if (match3_minimises_moves(setup))
        return value != NO_VALUE ? value : -(Value)counters->moves - 1;
    const int64_t moves_left = setup->base.move_limit - counters->moves;
    if (moves_left == 0)
        return value;
    if (setup->base.refill.endless)
        return setup->base.goal.kind == GOAL_TURNS ? setup->base.move_limit : TOP_VALUE;
    const int64_t gems = counters->gems + refill_draws_left(&setup->base.refill, counters->stream);
    if (setup->base.goal.kind != GOAL_TURNS)
        return value + gems;
    return value + min_i64(gems / 3, moves_left);
}

#endif
