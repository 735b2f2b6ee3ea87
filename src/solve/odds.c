#include "solve/odds.h"

#include <assert.h>

bool compute_odds(const Setup *setup, const Budget *budget, const Keys *options,
                  hp_odds_result *result, hp_error *error) {
    const Game *game = setup->game;
    *result = (hp_odds_result){0};
    if (!game->solver.odds)
        return fail_input(error, setup->line, "%s has no odds to work out", game->name);
    int lists_failures = false;
    int counts_saves = false;
    if (!keys_read_choice(options, "failures", "no, yes", &lists_failures, error) ||
        !keys_read_choice(options, "saves", "no, yes", &counts_saves, error))
        return false;
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Meter meter = {.run = &budgeted.run};
    Text failures = {.memory = &budgeted.memory};
    Odds odds = {lists_failures ? &failures : NULL, counts_saves, result};
    bool ended_well = game->solver.odds(setup, options, &meter, &odds, error) &&
                      (!atomic_load(&budgeted.memory.system_failed) || fail_memory(error, NULL));
    assert(result->success <= result->total);
    meter_flush(&meter);
    const SolveResult spent = budgeted_run_spent(&budgeted);
    result->seconds = spent.seconds;
    result->nodes = spent.nodes;
    if (ended_well && lists_failures && result->complete) {
        result->failures = take_text(&failures, error);
        memory_disown(result->failures);
        ended_well = result->failures != NULL;
    }
    text_free(&failures);
    return ended_well;
}
