// The value and the upper bound of a match-three position, which follow from its counters alone.
// They serve the searches on both the bitboard and the referee.
#ifndef HP_GAMES_MATCH3_EVALUATE_H
#define HP_GAMES_MATCH3_EVALUATE_H

#include <assert.h>

#include "base/numeric.h"
#include "games/match3/match3.h"

// Returns the value of the line that ends here. It is what position_outcome would give, for a
// bitboard that has no referee's position.
static inline Value match3_value(const Setup *setup, const Match3Counters *counters) {
    const GoalKind goal = setup->goal.kind;
    if (!goal_minimises_moves(goal))
        return goal == GOAL_TURNS ? counters->moves : counters->score;
    const bool is_met = goal_clears_board(goal) ? counters->gems == 0 : counters->to_pop.x < 0;
    return is_met ? -counters->moves : NO_VALUE;
}

// Returns a value that no line through the position can beat.
static inline Value match3_bound(const Setup *setup, const Match3Counters *counters) {
    const Value value = match3_value(setup, counters);
    // Under `clear`, `fewest-moves` and `pop`, a goal that is not yet met takes another move. Once
    // that would break the move limit, the bound falls below the setup's thresholds.win_at.
    if (goal_minimises_moves(setup->goal.kind))
        return value != NO_VALUE ? value : -(Value)counters->moves - 1;
    const int64_t moves_left = setup->move_limit - counters->moves;
    assert(moves_left >= 0);
    if (moves_left == 0)
        return value;
    if (setup->refill.endless)
        return setup->goal.kind == GOAL_TURNS ? setup->move_limit : TOP_VALUE;
    // Each gem scores once, and each move pops at least one run.
    const int64_t gems = counters->gems + refill_draws_left(&setup->refill, counters->stream);
    if (setup->goal.kind != GOAL_TURNS)
        return value + gems;
    return value + min_i64(gems / MATCH3_SHORTEST_RUN, moves_left);
}

#endif
