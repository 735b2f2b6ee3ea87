// The parts of a goal that can be counted: each quota of `collect`, or the score of `score N`.
#ifndef HP_ADVICE_RATING_GOAL_COUNTS_H
#define HP_ADVICE_RATING_GOAL_COUNTS_H

#include "base/numeric.h"
#include "game/setup.h"
#include "hardplay.h"

static inline size_t goal_count_parts(const Goal *goal) {
    return goal->kind == GOAL_SCORE ? 1 : (size_t)goal->quota_count;
}

// The points of the facts must be the score.
static inline hp_goal_count goal_count_part(const Setup *setup, const Facts *facts, size_t part) {
    const Goal *goal = &setup->goal;
    assert(part < goal_count_parts(goal));
    if (goal->kind == GOAL_SCORE)
        return (hp_goal_count){"score", goal->target, min_i64(facts->points, goal->target)};
    const Quota quota = goal->quotas[part];
    return (hp_goal_count){quota_name(quota, &setup->grid->symbols), quota.count,
                           quota.count - facts_lack(facts, part)};
}

#endif
