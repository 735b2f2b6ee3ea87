// The public calls that compare a flawed board with its repair.
#include "api/proofs/comparison.h"

#include "api/options.h"
#include "api/solve.h"
#include "papers/faults.h"

const hp_fault *hp_fault_at(size_t index) {
    return fault_at(index);
}

static bool show_board(ComparisonHandle *handle, int side, hp_error *error) {
    const ComparedBoard *board = &handle->comparison.boards[side];
    Text file = {0};
    spec_write(&board->puzzle.spec, &file);
    handle->moves[side] = (hp_moves){board->puzzle.setup->rules, board->moves};
    handle->boards[side] =
        (hp_compared_board){.title = board->title,
                            .variant = proof_construction(&board->proof)->variant,
                            .puzzle = take_text(&file, error),
                            .moves = &handle->moves[side],
                            .outcome = board->outcome.bytes,
                            .differences = board->differences.numbers,
                            .difference_count = board->differences.count};
    return handle->boards[side].puzzle != NULL;
}

hp_comparison *compare_route(const Route *route, hp_cursor instance, const hp_budget *budget,
                             hp_error *error) {
    ComparisonHandle *handle = new_result(sizeof *handle, error);
    if (!handle)
        return NULL;
    Comparison *comparison = &handle->comparison;
    PublicCall call = {.budget = budget};
    const Budget inner = inner_budget(&call);
    if (!comparison_open(comparison, route, lines_at(instance), &inner, error) ||
        !show_board(handle, 0, error) || !show_board(handle, 1, error)) {
        hp_comparison_free(&handle->shown);
        return NULL;
    }
    handle->shown = (hp_comparison){.question = comparison->question.bytes,
                                    .explanation = comparison->explanation.bytes,
                                    .flawed = &handle->boards[0],
                                    .sound = &handle->boards[1]};
    return &handle->shown;
}

hp_comparison *hp_compare(const char *problem, const char *game, hp_cursor instance,
                          const hp_budget *budget, const hp_setting *options, size_t option_count,
                          hp_error *error) {
    SortedOptions given;
    Route route;
    hp_comparison *comparison =
        sort_call_options(options, option_count, ROUTE_OPTIONS, &given, error) &&
                read_route(problem, game, &given, &route, error)
            ? compare_route(&route, instance, budget, error)
            : NULL;
    sorted_options_free(&given);
    return comparison;
}

void hp_comparison_free(hp_comparison *comparison) {
    ComparisonHandle *handle = (ComparisonHandle *)comparison;
    if (!handle)
        return;
    comparison_close(&handle->comparison);
    memory_free(handle->boards[0].puzzle);
    memory_free(handle->boards[1].puzzle);
    memory_free(handle);
}
