#include "games/samegame/sweep/proxy_scoring.h"

enum {
    // Clearing matters even without a bonus, since a board that clears easily also scores well.
    CLEAR_PERCENT_WITHOUT_BONUS = 30,
    MOVE_COST = 30, // A move costs this many points where moves are counted or limited.
};

bool proxy_scoring_supports(const SameGameOptions *options, int colours) {
    return colours <= BIT_COLOURS && options->min_group == 2 && options->collapse &&
           (options->move_limit == NO_MOVE_LIMIT || !goal_counts_score(options->goal));
}

void proxy_scoring_init(ProxyScoring *proxy, const SameGameOptions *options, int colours) {
    const Scoring *scoring = &options->scoring;
    // With one point for each tile, the sizes of groups do not matter. Such a puzzle asks only that
    // few tiles be left, and so it is played like one whose goal is to clear the board.
    proxy->saves_main_colour = goal_counts_score(options->goal) && scoring->exponent > 1;
    const NetPurpose for_points = colours <= NET_RANKS ? NET_FOR_FEW_COLOURS : NET_FOR_MANY_COLOURS;
    proxy->purpose = proxy->saves_main_colour ? for_points : NET_FOR_CLEARING;
    proxy->ending = proxy->saves_main_colour ? *scoring : STANDARD_SCORING;
    proxy->clear_percent = proxy->ending.bonus > 0 ? 100 : CLEAR_PERCENT_WITHOUT_BONUS;
    const Scoring quadratic = {.offset = scoring->offset, .exponent = 2};
    const bool counts_moves =
        options->goal == GOAL_FEWEST_MOVES || options->move_limit != NO_MOVE_LIMIT;
    const int32_t move_cost = counts_moves ? MOVE_COST : 0;
    for (int size = 0; size <= BIT_CELLS; size++) {
        const bool scores = proxy->saves_main_colour && size >= 2;
        proxy->points[size] = scores ? (int32_t)scoring_points(&quadratic, size) : -move_cost;
    }
}
