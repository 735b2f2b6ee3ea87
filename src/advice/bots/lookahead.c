#include "advice/bots/lookahead.h"

#include "base/numeric.h"

enum {
    ENDGAME_MOVES = 4, // From this many moves left on, every sample reaches the end.
    LONG_SAMPLE = 40,  // The moves of a sample under a goal that shows little progress on the way.
    USUAL_MOVES = 24,  // A simulator seldom lists more moves than this.
};

// A step is taken if each move of the race can get this many samples. The numbers come from games
// on dealt boards of both TwoDots and match-three.
static const struct {
    Lookahead lookahead;
    double samples;
} STEPS[] = {
    {{0, 1, 1}, 3}, {{1, 1, 1}, 10}, {{2, 1, 1}, 20}, {{3, 1, 1}, 100}, {{3, 2, 2}, 100},
};

static bool shows_progress(const Setup *setup) {
    return goal_counts_score(setup->goal.kind) || setup->goal.kind == GOAL_COLLECT;
}

bool lookahead_reaches_end(const Setup *setup, Situation situation) {
    return !situation.has_chance ||
           situation.moves_left <= (shows_progress(setup) ? ENDGAME_MOVES : LONG_SAMPLE);
}

static double nodes_of_search(double moves, int32_t depth) {
    double nodes = 0;
    for (int32_t i = 0; i < depth; i++)
        nodes = (nodes + 1) * moves;
    return nodes;
}

static double nodes_of_sample(Lookahead lookahead, double moves) {
    return 1 + lookahead.sampled_moves * nodes_of_search(moves, lookahead.choice_depth) +
           nodes_of_search(moves, lookahead.last_depth);
}

bool lookahead_choose(const Setup *setup, Situation situation, size_t moves, double nodes,
                      Lookahead *lookahead) {
    const double branches = (double)min_size(moves, USUAL_MOVES);
    bool is_affordable = false;
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        Lookahead step = STEPS[i].lookahead;
        if (step.choice_depth > 1 && setup->game->chance.is_blind_search_poor)
            break;
        if (lookahead_reaches_end(setup, situation) || !shows_progress(setup))
            step = (Lookahead){.sampled_moves = min_i32(situation.moves_left, LONG_SAMPLE) - 1,
                               .choice_depth = step.choice_depth};
        const bool fits = nodes_of_sample(step, branches) * STEPS[i].samples * branches <= nodes;
        if (fits || i == 0)
            *lookahead = step;
        is_affordable |= fits;
    }
    return is_affordable;
}
