#include "api/solve.h"

#include "base/numeric.h"
#include "search/cpu.h"

hp_isa hp_best_isa(void) {
    return cpu_best_isa();
}

const char *hp_status_name(hp_status status) {
    static const char *const NAMES[] = {
        [HP_UNKNOWN] = "unknown", [HP_SOLVED] = "solved",         [HP_BEST_FOUND] = "best-found",
        [HP_OPTIMAL] = "optimal", [HP_UNSOLVABLE] = "unsolvable",
    };
    return (size_t)status < COUNT_OF(NAMES) ? NAMES[status] : "unknown";
}

hp_result result_of(const hp_puzzle *puzzle, const SolveResult *answer, hp_moves *moves) {
    const bool answered = status_has_moves(answer->status);
    *moves = (hp_moves){puzzle->puzzle.game->rules, answer->moves};
    return (hp_result){.status = answer->status,
                       .has_score = answered && setup_has_score(puzzle->puzzle.setup),
                       .score = answer->score,
                       .moves = answered ? moves : NULL,
                       .seconds = answer->seconds,
                       .nodes = answer->nodes};
}

static bool ask_caller(void *context, const SolveResult *so_far) {
    const Caller *caller = context;
    hp_moves moves;
    const hp_result result = result_of(caller->puzzle, so_far, &moves);
    return caller->budget->should_stop(caller->budget->context, &result);
}

Budget budget_of(Caller *caller) {
    const hp_budget *budget = caller->budget;
    return (Budget){.seconds = budget->seconds,
                    .nodes = budget->nodes,
                    .memory_bytes = budget->memory_bytes,
                    .threads = budget->threads,
                    .seed = budget->seed,
                    .isa = budget->isa,
                    .start = budget->start ? &budget->start->list : NULL,
                    .should_stop = budget->should_stop ? ask_caller : NULL,
                    .context = caller};
}

bool hp_solve(const hp_puzzle *puzzle, const hp_budget *budget, hp_result *result,
              hp_error *error) {
    static const hp_budget DEFAULT_BUDGET = {0};
    budget = budget ? budget : &DEFAULT_BUDGET;
    *result = (hp_result){0};
    hp_moves *moves = check_moves_belong(puzzle, budget->start, error)
                          ? moves_handle_new(puzzle->puzzle.game, error)
                          : NULL;
    if (!moves)
        return false;
    Caller caller = {puzzle, budget};
    const Budget inner = budget_of(&caller);
    SolveResult answer;
    const bool solved = solve_puzzle(puzzle->puzzle.setup, &inner, &answer, error);
    *result = result_of(puzzle, &answer, moves);
    if (!result->moves)
        hp_moves_free(moves);
    return solved;
}
