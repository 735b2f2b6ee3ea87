// Counting solutions, odds, and explaining a solution.
#include "api/solve.h"
#include "search/budget.h"
#include "solve/count.h"
#include "solve/explain.h"

bool hp_count(const hp_puzzle *puzzle, const hp_budget *budget, uint64_t limit,
              hp_count_result *tally, hp_error *error) {
    PublicCall caller = {puzzle, budget};
    const Budget inner = inner_budget(&caller);
    limit = limit > 0 && limit < INT64_MAX ? limit : INT64_MAX;
    SolutionCount count;
    bool counted = count_solutions(puzzle->puzzle.setup, &inner, limit, &count, error);
    *tally = (hp_count_result){count.solutions,     count.complete,    count.solutions == limit,
                               count.spent.seconds, count.spent.nodes, {0}};
    for (size_t i = 0; i < count.example_count; i++) {
        tally->examples[i] = counted ? moves_handle_new(puzzle->puzzle.game, error) : NULL;
        counted = tally->examples[i] != NULL;
        if (counted)
            tally->examples[i]->list = count.examples[i];
        else
            moves_free(&count.examples[i]);
    }
    return counted;
}

bool hp_odds(const hp_puzzle *puzzle, const hp_budget *budget, bool list_failures,
             hp_odds_result *result, hp_error *error) {
    const Puzzle *inner = &puzzle->puzzle;
    if (!inner->game->solver.odds)
        return fail_input(error, inner->spec.line, "%s has no queue to give odds of",
                          inner->game->name);
    PublicCall caller = {puzzle, budget};
    const Budget limits = inner_budget(&caller);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &limits);
    Meter meter = {.run = &budgeted.run};
    Text failures = {.memory = &budgeted.memory};
    Odds odds = {.failures = list_failures ? &failures : NULL};
    bool done = inner->game->solver.odds(inner->setup, &meter, &odds, error) &&
                (!atomic_load(&budgeted.memory.system_failed) || fail_memory(error, NULL));
    meter_flush(&meter);
    *result = (hp_odds_result){odds.success,
                               odds.total,
                               odds.complete,
                               budgeted_run_spent(&budgeted).seconds,
                               budgeted_run_spent(&budgeted).nodes,
                               NULL,
                               ""};
    reject(result->note, "%s", odds.note);
    if (done && list_failures && odds.complete)
        done = (result->failures = take_text(&failures, error)) != NULL;
    memory_disown(result->failures);
    text_free(&failures);
    return done;
}

typedef struct {
    StepSink steps;
    const Rules *rules;
    const hp_step_sink *pupil;
    bool out_of_memory;
} Relay;

static bool relay_step(StepSink *steps, Move move, const char *rule, const char *reason) {
    Relay *relay = (Relay *)steps;
    Text text = {0};
    relay->rules->write_move(move, &text);
    relay->out_of_memory = text.failed;
    const bool going = !text.failed && relay->pupil->take(relay->pupil->context,
                                                          &(hp_step){text.bytes, rule, reason});
    text_free(&text);
    return going;
}

bool hp_explain(const hp_puzzle *puzzle, const hp_budget *budget, const hp_step_sink *pupil,
                hp_explanation *explanation, hp_error *error) {
    if (!check_moves_belong(puzzle, budget->start, error))
        return false;
    PublicCall caller = {puzzle, budget};
    const Budget inner = inner_budget(&caller);
    Relay relay = {{relay_step}, puzzle->puzzle.game->rules, pupil, false};
    Explanation found;
    const bool ended_well =
        explain_puzzle(puzzle->puzzle.setup, &inner, &relay.steps, &found, error);
    *explanation = (hp_explanation){.result = public_result(puzzle, &found.result, &(hp_moves){0}),
                                    .wrong_move = found.wrong_move};
    explanation->result.moves = NULL;
    reject(explanation->reason, "%s", found.reason);
    return ended_well && (!relay.out_of_memory || fail_memory(error, NULL));
}
