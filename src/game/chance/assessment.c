#include "game/chance/assessment.h"

#include <math.h>

#include "base/numeric.h"

double progress_of_feature(hp_feature feature) {
    enum { PER_HIT = 2, PER_PIECE = 12 };
    return feature == HP_FEATURE_NONE ? 1 : FEATURES[feature].takes_hits ? PER_HIT : PER_PIECE;
}

// Half of what is lacking counts as the sum of the quotas, and half as their Euclidean norm. So the
// quota that is furthest behind weighs most.
static double weigh_lack(const Goal *goal, const Facts *facts) {
    double sum = 0;
    double squares = 0;
    for (int32_t i = 0; i < goal->quota_count; i++) {
        const double lack =
            facts_lack(facts, (size_t)i) * progress_of_feature(goal->quotas[i].feature);
        sum += lack;
        squares += lack * lack;
    }
    return (sum + sqrt(squares * goal->quota_count)) / 2;
}

Assessment assess_facts(const Goal *goal, const Facts *facts) {
    const double points = (double)facts->points;
    Assessment assessment = {.score = facts->points, .progress = PROGRESS_OF_ANY_TILE * points};
    switch (goal->kind) {
    case GOAL_WIN:
    case GOAL_BEST_SCORE:
        assessment.progress = points;
        break;
    case GOAL_SCORE:
        assessment.progress = (double)min_i64(facts->points, goal->target);
        assessment.is_won = facts->points >= goal->target;
        break;
    case GOAL_TURNS:
        assessment.progress = facts->moves;
        assessment.is_won = facts->moves >= goal->target;
        break;
    case GOAL_CLEAR:
    case GOAL_FEWEST_MOVES:
        assessment.progress = -(double)facts->tiles_left;
        assessment.is_won = facts->tiles_left == 0;
        break;
    case GOAL_POP:
        assessment.is_won = cell_equal(facts->to_pop, NO_CELL);
        break;
    case GOAL_COLLECT: {
        const double lack = weigh_lack(goal, facts);
        assessment.progress -= lack;
        assessment.is_won = lack == 0;
        break;
    }
    }
    return assessment;
}

Assessment assess_position(const Setup *setup, const void *position) {
    const Rules *rules = setup->rules;
    Facts facts = position_facts(setup, position);
    facts.points += rules->end_points ? rules->end_points(setup, position) : 0;
    Assessment assessment = assess_facts(&setup->goal, &facts);
    if (rules->is_won && (setup->goal.kind == GOAL_WIN || goal_clears_board(setup->goal.kind)))
        assessment.is_won = rules->is_won(setup, position, NULL);
    return assessment;
}

int32_t tiles_wanted(const Goal *goal, const Facts *facts, Symbol colour) {
    if (goal->kind != GOAL_COLLECT)
        return INT32_MAX;
    for (int32_t i = 0; i < goal->quota_count; i++)
        if (goal->quotas[i].colour == colour)
            return facts->to_collect[i];
    return 0;
}

int32_t features_wanted(const Goal *goal, const Facts *facts, hp_feature feature) {
    for (int32_t i = 0; i < goal->quota_count; i++)
        if (goal->quotas[i].feature == feature)
            return facts->to_collect[i];
    return 0;
}
