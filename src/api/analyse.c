// Counting solutions, odds, and hints.
#include "api/options.h"
#include "api/solve.h"
#include "reductions/explain/hints.h"
#include "solve/count.h"
#include "solve/odds.h"

// ---- Counting

// The result takes over the count's examples, or frees them if this fails.
static hp_count_result *public_count(const Game *game, SolutionCount *count, hp_error *error) {
    hp_count_result *result = new_result(sizeof *result, error);
    if (result) {
        *result = (hp_count_result){.solutions = count->solutions,
                                    .complete = count->complete,
                                    .reached_limit = count->reached_limit,
                                    .seconds = count->spent.seconds,
                                    .nodes = count->spent.nodes,
                                    .overflowed = count->overflowed};
        set_message(result->reason, "%s", count->reason);
    }
    for (size_t i = 0; i < count->example_count; i++) {
        hp_moves *example = result ? moves_handle_new(game, error) : NULL;
        if (example) {
            example->list = count->examples[i];
            result->examples[i] = example;
        } else {
            moves_free(&count->examples[i]);
            hp_count_result_free(result);
            result = NULL;
        }
    }
    return result;
}

hp_count_result *hp_count(const hp_puzzle *puzzle, const hp_budget *budget,
                          const hp_setting *options, size_t option_count, hp_error *error) {
    Keys keys;
    int64_t limit = 0;
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    SolutionCount count;
    const bool counted =
        read_call_options(options, option_count, "limit", &keys, error) &&
        keys_read_number(&keys, "limit", 1, MAX_COUNT, &limit, error) &&
        count_solutions(puzzle->puzzle.setup, &inner, (uint64_t)limit, &count, error);
    keys_free(&keys);
    return counted ? public_count(puzzle->puzzle.setup->game, &count, error) : NULL;
}

void hp_count_result_free(hp_count_result *result) {
    if (!result)
        return;
    hp_moves_free(result->examples[0]);
    hp_moves_free(result->examples[1]);
    memory_free(result);
}

// ---- Odds

hp_odds_result *hp_odds(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                        size_t option_count, hp_error *error) {
    Keys keys;
    hp_odds_result *result =
        read_call_options(options, option_count, "failures, saves, save", &keys, error)
            ? new_result(sizeof *result, error)
            : NULL;
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    const bool ended_well =
        result && compute_odds(puzzle->puzzle.setup, &inner, &keys, result, error);
    keys_free(&keys);
    if (ended_well)
        return result;
    hp_odds_result_free(result);
    return NULL;
}

void hp_odds_result_free(hp_odds_result *result) {
    if (result)
        memory_free(result->failures);
    memory_free(result);
}

// ---- Hints

// Writes the move of each step as text, and passes the step on to the caller.
typedef struct {
    StepSink sink;
    const Rules *rules;
    hp_on_step *on_step;
    void *context;
    bool out_of_memory;
} StepAdapter;

static bool pass_step_on(StepSink *sink, Move move, const char *rule, const char *reason) {
    StepAdapter *adapter = (StepAdapter *)sink;
    Text text = {0};
    adapter->rules->write_move(move, &text);
    adapter->out_of_memory = text.failed;
    const bool wants_more =
        !text.failed && adapter->on_step(adapter->context, &(hp_step){text.bytes, rule, reason});
    text_free(&text);
    return wants_more;
}

hp_explanation *hp_explain(const hp_puzzle *puzzle, const hp_budget *budget, hp_on_step *on_step,
                           void *context, const hp_setting *options, size_t option_count,
                           hp_error *error) {
    Keys keys;
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    StepAdapter adapter = {{pass_step_on}, puzzle->puzzle.setup->rules, on_step, context, false};
    Explanation found;
    const bool ended_well =
        read_call_options(options, option_count, "", &keys, error) &&
        check_moves_belong(puzzle, budget ? budget->start : NULL, error) &&
        explain_with_proof(&puzzle->puzzle, &inner, &adapter.sink, &found, error) &&
        (!adapter.out_of_memory || fail_memory(error, NULL));
    keys_free(&keys);
    hp_explanation *explanation = ended_well ? new_result(sizeof *explanation, error) : NULL;
    if (!explanation)
        return NULL;
    explanation->result = public_result(puzzle, &found.result, &(hp_moves){0});
    explanation->result.moves = NULL;
    explanation->wrong_move = found.wrong_move;
    set_message(explanation->reason, "%s", found.reason);
    set_message(explanation->message, "%s", found.message);
    return explanation;
}

void hp_explanation_free(hp_explanation *explanation) {
    memory_free(explanation);
}
