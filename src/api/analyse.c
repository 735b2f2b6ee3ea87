// Counting solutions, odds, and hints.
#include <string.h>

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

// Adds each step to an explanation.
typedef struct {
    StepSink sink;
    const Rules *rules;
    hp_explanation *explanation;
    size_t capacity;
    bool wants_all, out_of_memory;
} StepCollector;

// A step's strings follow it in the same block. Returns NULL if memory ran out.
static hp_step *step_new(const char *move, const char *rule, const char *reason) {
    hp_step *step =
        memory_alloc(NULL, 1, sizeof *step + strlen(move) + strlen(rule) + strlen(reason) + 3);
    if (!step)
        return NULL;
    char *move_copy = (char *)(step + 1);
    char *rule_copy = stpcpy(move_copy, move) + 1;
    char *reason_copy = stpcpy(rule_copy, rule) + 1;
    stpcpy(reason_copy, reason);
    *step = (hp_step){move_copy, rule_copy, reason_copy};
    return step;
}

static bool collect_step(StepSink *sink, Move move, const char *rule, const char *reason) {
    StepCollector *collector = (StepCollector *)sink;
    hp_explanation *explanation = collector->explanation;
    Text text = {0};
    collector->rules->write_move(move, &text);
    const bool has_room =
        !text.failed && memory_reserve(NULL, &explanation->steps, &collector->capacity,
                                       explanation->step_count + 1, sizeof(hp_step *));
    hp_step *step = has_room ? step_new(text.bytes, rule, reason) : NULL;
    text_free(&text);
    if (step)
        explanation->steps[explanation->step_count++] = step;
    collector->out_of_memory = !step;
    return step && collector->wants_all;
}

static hp_explanation *find_steps(PublicCall call, bool wants_all, const hp_setting *options,
                                  size_t option_count, hp_error *error) {
    const hp_puzzle *puzzle = call.puzzle;
    Keys keys;
    const bool is_understood =
        read_call_options(options, option_count, "", &keys, error) &&
        check_moves_belong(puzzle, call.budget ? call.budget->start : NULL, error);
    keys_free(&keys);
    hp_explanation *explanation = is_understood ? new_result(sizeof *explanation, error) : NULL;
    const Budget inner = inner_budget(&call);
    StepCollector collector = {
        {collect_step}, puzzle->puzzle.setup->rules, explanation, .wants_all = wants_all};
    Explanation found;
    if (!explanation ||
        !explain_with_proof(&puzzle->puzzle, &inner, &collector.sink, &found, error) ||
        (collector.out_of_memory && !fail_memory(error, NULL))) {
        hp_explanation_free(explanation);
        return NULL;
    }
    explanation->result = public_result(puzzle, &found.result, &(hp_moves){0});
    explanation->result.moves = NULL;
    explanation->wrong_move = found.wrong_move;
    set_message(explanation->reason, "%s", found.reason);
    set_message(explanation->message, "%s", found.message);
    return explanation;
}

hp_explanation *hp_explain(const hp_puzzle *puzzle, const hp_budget *budget,
                           const hp_setting *options, size_t option_count, hp_error *error) {
    return find_steps((PublicCall){puzzle, budget}, true, options, option_count, error);
}

hp_explanation *hp_hint(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                        size_t option_count, hp_error *error) {
    return find_steps((PublicCall){puzzle, budget}, false, options, option_count, error);
}

void hp_explanation_free(hp_explanation *explanation) {
    if (!explanation)
        return;
    for (size_t i = 0; i < explanation->step_count; i++)
        memory_free(explanation->steps[i]);
    memory_free(explanation->steps);
    memory_free(explanation);
}
