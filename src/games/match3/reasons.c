// Short proofs that a match-three puzzle cannot be won. They count the gems of each kind.
#include <inttypes.h>

#include "games/match3/match3.h"
#include "solve/supply.h"

static bool can_pop(const Setup *setup, const int64_t *supply, Cell cell, char *reason) {
    const Symbol kind = *grid_at(setup->grid, cell.x, cell.y);
    if (kind == SYMBOL_EMPTY || kind == match3_setup(setup)->wall ||
        supply[kind] >= MATCH3_SHORTEST_RUN)
        return true;
    return reject(
        reason,
        "the gem at %d,%d can never pop: a run needs three of the kind '%s', but only %s %s",
        cell.x, cell.y, symbols_name(&setup->grid->symbols, kind),
        supply[kind] == 1 ? "one is" : "two are", supply_places(setup));
}

static bool can_pop_all(const Setup *setup, const int64_t *supply, char *reason) {
    for (Cell cell = {0, 0}; cell.y < setup->grid->height; cell.y++)
        for (cell.x = 0; cell.x < setup->grid->width; cell.x++)
            if (!can_pop(setup, supply, cell, reason))
                return false;
    return true;
}

// This is for the goals `score` and `turns`. Each gem scores once, and each move pops a run.
static bool has_enough_gems(const Setup *setup, const int64_t *supply, char *reason) {
    if (setup->refill.endless)
        return true;
    const int64_t target = setup->goal.target;
    int64_t gems = 0;
    int64_t runs = 0;
    for (Symbol kind = 1; kind < setup->grid->symbols.count; kind++) {
        if (kind == match3_setup(setup)->wall || supply[kind] < MATCH3_SHORTEST_RUN)
            continue;
        gems += supply[kind];
        runs += supply[kind] / MATCH3_SHORTEST_RUN;
    }
    if (setup->goal.kind == GOAL_SCORE)
        return gems >= target ||
               reject(reason,
                      "the goal is a score of %" PRId64 ", but at most %" PRId64 " gems %s can pop",
                      target, gems, supply_places(setup));
    return runs >= target || reject(reason,
                                    "the goal is 'turns %" PRId64
                                    "', but the gems %s are enough for at most %" PRId64,
                                    target, supply_places(setup), runs);
}

static bool check_goal(const Setup *setup, const int64_t *supply, char *reason) {
    const Goal *goal = &setup->goal;
    // Special gems pop gems that are in no run, and a bonus adds to the score.
    if (setup->is_level)
        return supply_meets_quotas(setup, supply, reason);
    if (goal_clears_board(goal->kind))
        return can_pop_all(setup, supply, reason);
    if (goal->kind == GOAL_POP)
        return can_pop(setup, supply, goal->cell, reason);
    if (goal->kind == GOAL_TURNS && setup->move_limit != NO_MOVE_LIMIT &&
        goal->target > setup->move_limit)
        return reject(reason, "the goal is 'turns %" PRId64 "', but the move limit is %d",
                      goal->target, setup->move_limit);
    return has_enough_gems(setup, supply, reason);
}

bool match3_may_be_won(const Setup *setup, Memory *memory, char *reason) {
    int64_t *supply = setup->goal.kind == GOAL_BEST_SCORE ? NULL : count_supply(setup, memory);
    const bool may_be_won = !supply || check_goal(setup, supply, reason);
    memory_free(supply);
    return may_be_won;
}
