// Lists the states in which play on a board, or on one of its gadgets, can end.
#include "solve/endings.h"

#include "api/options.h"
#include "api/solve.h"
#include "reductions/explain/proof.h"

static bool confine_to_gadget(const Puzzle *puzzle, const char *label, EndingsRequest *request,
                              hp_error *error) {
    Proof proof;
    const hp_gadget *gadget = proof_require(&proof, puzzle, error)
                                  ? gadgets_find(&proof.gadgets, span_of(label), error)
                                  : NULL;
    if (gadget) {
        request->corner = (Cell){gadget->x, gadget->y};
        request->size = (Size){gadget->width, gadget->height};
        request->is_place = gadget->is_place;
    }
    proof_close(&proof);
    return gadget != NULL;
}

static bool read_request(const Puzzle *puzzle, const hp_setting *options, size_t option_count,
                         EndingsRequest *request, hp_error *error) {
    enum { DEFAULT_LIMIT = 100 };
    Keys keys;
    int64_t limit = DEFAULT_LIMIT;
    int lists_all = false;
    request->size = (Size){puzzle->setup->grid->width, puzzle->setup->grid->height};
    request->is_place = true;
    bool is_read = read_call_options(options, option_count, "limit, all, gadget", &keys, error) &&
                   keys_read_number(&keys, "limit", 1, INT32_MAX, &limit, error) &&
                   keys_read_choice(&keys, "all", "no, yes", &lists_all, error);
    const Key *gadget = is_read ? keys_find(&keys, "gadget") : NULL;
    if (gadget)
        is_read = confine_to_gadget(puzzle, gadget->value, request, error);
    keys_free(&keys);
    request->limit = (size_t)limit;
    request->lists_all = lists_all;
    return is_read;
}

// The result takes over the lines.
static bool hand_over(const Game *game, Endings *endings, hp_endings_result *result,
                      hp_error *error) {
    result->lines = new_result((endings->count + 1) * sizeof(hp_moves *), error);
    for (; result->lines && result->count < endings->count; result->count++) {
        hp_moves *line = result->lines[result->count] = moves_handle_new(game, error);
        if (!line)
            return false;
        line->list = endings->lines[result->count];
        endings->lines[result->count] = (MoveList){0};
    }
    return result->lines != NULL;
}

hp_endings_result *hp_endings(const hp_puzzle *puzzle, const hp_budget *budget,
                              const hp_setting *options, size_t option_count, hp_error *error) {
    const Setup *setup = puzzle->puzzle.setup;
    EndingsRequest request = {0};
    if (!setup_check_playable(setup, error) ||
        !read_request(&puzzle->puzzle, options, option_count, &request, error))
        return NULL;
    PublicCall call = {NULL, budget};
    const Budget inner = inner_budget(&call);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &inner);
    Meter meter = {.run = &budgeted.run};
    Endings endings = {0};
    endings_find(setup, &request, &meter, &endings);
    meter_flush(&meter);
    const SolveResult spent = budgeted_run_spent(&budgeted);
    hp_endings_result *result = new_result(sizeof *result, error);
    if (result)
        *result = (hp_endings_result){.complete = endings.complete,
                                      .reached_limit = !endings.complete &&
                                                       endings.count == request.limit &&
                                                       !run_stopped(&budgeted.run),
                                      .seconds = spent.seconds,
                                      .nodes = spent.nodes};
    const bool succeeded =
        result && hand_over(setup->game, &endings, result, error) &&
        (!atomic_load(&budgeted.memory.system_failed) || fail_memory(error, &budgeted.memory));
    endings_free(&endings);
    if (succeeded)
        return result;
    hp_endings_result_free(result);
    return NULL;
}

void hp_endings_result_free(hp_endings_result *result) {
    if (!result)
        return;
    for (size_t i = 0; i < result->count; i++)
        hp_moves_free(result->lines[i]);
    memory_free(result->lines);
    memory_free(result);
}
