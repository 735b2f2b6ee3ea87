// Counting solutions, odds, and explaining a solution.
#include "api/solve.h"
#include "search/budget.h"
#include "solve/count.h"
#include "solve/explain.h"

bool hp_count(const hp_puzzle *puzzle, const hp_budget *budget, uint64_t limit, hp_tally *tally,
              hp_error *error) {
    Caller caller = {puzzle, budget};
    const Budget inner = budget_of(&caller);
    limit = limit > 0 && limit < INT64_MAX ? limit : INT64_MAX;
    Count count;
    bool counted = puzzle_count(&puzzle->puzzle, &inner, limit, &count, error);
    *tally = (hp_tally){count.solutions,     count.complete,    count.solutions == limit,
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
        return fail_input(error, inner->sheet.line, "%s has no queue to give odds of",
                          inner->game->name);
    Caller caller = {puzzle, budget};
    const Budget limits = budget_of(&caller);
    Errand errand;
    errand_begin(&errand, &limits);
    Meter meter = {.run = &errand.run};
    Text failures = {.memory = &errand.memory};
    Odds odds = {.failures = list_failures ? &failures : NULL};
    bool done = inner->game->solver.odds(inner->setup, &meter, &odds, error) &&
                (!atomic_load(&errand.memory.system_failed) || fail_memory(error, NULL));
    meter_flush(&meter);
    *result = (hp_odds_result){odds.success,
                               odds.total,
                               odds.complete,
                               errand_spent(&errand).seconds,
                               errand_spent(&errand).nodes,
                               NULL,
                               ""};
    refuse(result->note, "%s", odds.note);
    if (done && list_failures && odds.complete)
        done = (result->failures = text_take(&failures, error)) != NULL;
    memory_disown(result->failures);
    text_free(&failures);
    return done;
}

typedef struct {
    Teacher teacher;
    const Rules *rules;
    const hp_pupil *pupil;
    bool out_of_memory;
} Relay;

static bool relay_step(Teacher *teacher, Move move, const char *rule, const char *reason) {
    Relay *relay = (Relay *)teacher;
    Text text = {0};
    relay->rules->write_move(move, &text);
    relay->out_of_memory = text.failed;
    const bool going = !text.failed && relay->pupil->hear(relay->pupil->context,
                                                          &(hp_step){text.bytes, rule, reason});
    text_free(&text);
    return going;
}

bool hp_explain(const hp_puzzle *puzzle, const hp_budget *budget, const hp_pupil *pupil,
                hp_explanation *explanation, hp_error *error) {
    if (!check_moves_belong(puzzle, budget->start, error))
        return false;
    Caller caller = {puzzle, budget};
    const Budget inner = budget_of(&caller);
    Relay relay = {{relay_step}, puzzle->puzzle.game->rules, pupil, false};
    Explanation found;
    const bool ended_well = puzzle_explain(&puzzle->puzzle, &inner, &relay.teacher, &found, error);
    *explanation = (hp_explanation){.result = result_of(puzzle, &found.answer, &(hp_moves){0}),
                                    .wrong_move = found.wrong_move};
    explanation->result.moves = NULL;
    refuse(explanation->reason, "%s", found.reason);
    return ended_well && (!relay.out_of_memory || fail_memory(error, NULL));
}
