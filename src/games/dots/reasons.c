// Short proofs that a TwoDots puzzle cannot be won. They are all about the goal `collect`.
#include <inttypes.h>

#include "games/dots/dots.h"
#include "solve/supply.h"

static bool check_quota(const Setup *setup, const int64_t *supply, Quota quota, char *reason) {
    return supply_meets_quota(setup, supply, quota, reason) &&
           (supply[quota.colour] > 1 ||
            reject(reason, "a path needs two dots, but only one of the colour '%s' is %s",
                   symbols_name(&setup->grid->symbols, quota.colour), supply_places(setup)));
}

static bool check_quotas(const Setup *setup, const int64_t *supply, char *reason) {
    const int64_t area = (int64_t)grid_area(setup->grid);
    int64_t least_moves = 0;
    for (int32_t i = 0; i < setup->goal.quota_count; i++) {
        const Quota quota = setup->goal.quotas[i];
        if (quota.count > 0 && !check_quota(setup, supply, quota, reason))
            return false;
        least_moves += (quota.count + area - 1) / area;
    }
    return setup->move_limit == NO_MOVE_LIMIT || least_moves <= setup->move_limit ||
           reject(reason,
                  "a move takes one colour and at most the whole board, so the goal needs %" PRId64
                  " move%s, but the move limit is %d",
                  least_moves, least_moves == 1 ? "" : "s", setup->move_limit);
}

bool dots_may_be_won(const Setup *setup, Memory *memory, char *reason) {
    int64_t *supply = setup->goal.kind == GOAL_COLLECT ? count_supply(setup, memory) : NULL;
    // In a level, one move may take dots of several colours, and dots that are in no path.
    const bool may_be_won =
        !supply || (setup->is_level ? supply_meets_quotas : check_quotas)(setup, supply, reason);
    memory_free(supply);
    return may_be_won;
}
