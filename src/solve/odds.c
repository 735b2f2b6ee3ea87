#include "solve/odds.h"

#include <assert.h>

bool compute_odds(const Setup *setup, const Budget *budget, bool lists_failures,
                  hp_odds_result *result, hp_error *error) {
    const Game *game = setup->game;
    *result = (hp_odds_result){0};
    if (!game->solver.odds)
        return fail_input(error, setup->line, "%s has no odds to work out", game->name);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Meter meter = {.run = &budgeted.run};
    Text failures = {.memory = &budgeted.memory};
    Odds odds = {.failures = lists_failures ? &failures : NULL};
    bool ended_well = game->solver.odds(setup, &meter, &odds, error) &&
                      (!atomic_load(&budgeted.memory.system_failed) || fail_memory(error, NULL));
    assert(odds.success <= odds.total);
    meter_flush(&meter);
    const SolveResult spent = budgeted_run_spent(&budgeted);
    *result = (hp_odds_result){.success = odds.success,
                               .total = odds.total,
                               .complete = odds.complete,
                               .seconds = spent.seconds,
                               .nodes = spent.nodes};
    set_message(result->note, "%s", odds.note);
    if (ended_well && lists_failures && odds.complete) {
        result->failures = take_text(&failures, error);
        memory_disown(result->failures);
        ended_well = result->failures != NULL;
    }
    text_free(&failures);
    return ended_well;
}
