// Short proofs that a SameGame puzzle cannot be won. They count the tiles of each colour.
#include <inttypes.h>

#include "base/numeric.h"
#include "games/samegame/samegame.h"
#include "solve/supply.h"

static bool can_clear(const SameGameSetup *setup, const int64_t *supply, char *reason) {
    int32_t colours = 0;
    for (Symbol colour = 1; colour <= setup->colours; colour++) {
        if (supply[colour] == 1 && setup->options.min_group > 1)
            return reject(reason,
                          "only one tile has the colour '%s', and a single tile cannot be removed",
                          symbols_name(&setup->base.grid->symbols, colour));
        colours += supply[colour] > 0;
    }
    return colours <= setup->base.move_limit ||
           reject(reason, "each colour needs a move and the board has %d, but the move limit is %d",
                  colours, setup->base.move_limit);
}

// The points of a group are convex in its size. So a colour scores most as one group, or else as
// single tiles.
static bool can_score(const SameGameSetup *setup, const int64_t *supply, char *reason) {
    const Scoring *scoring = &setup->options.scoring;
    const int64_t single = setup->options.min_group == 1 ? scoring_points(scoring, 1) : 0;
    int64_t most = scoring->bonus;
    for (Symbol colour = 1; colour <= setup->colours; colour++) {
        const int32_t tiles = (int32_t)supply[colour];
        most += max_i64(tiles > 1 ? scoring_points(scoring, tiles) : 0, tiles * single);
    }
    return most >= setup->base.goal.target ||
           reject(reason,
                  "the goal is a score of %" PRId64
                  ", but however these tiles are grouped, they score at most %" PRId64,
                  setup->base.goal.target, most);
}

bool samegame_may_be_won(const Setup *base, Memory *memory, char *reason) {
    const SameGameSetup *setup = samegame_setup(base);
    int64_t *supply = base->goal.kind == GOAL_BEST_SCORE ? NULL : count_supply(base, memory);
    const bool may_be_won =
        !supply || (base->goal.kind == GOAL_SCORE ? can_score(setup, supply, reason)
                                                  : can_clear(setup, supply, reason));
    memory_free(supply);
    return may_be_won;
}
