// The public calls that test a reduction. The work is done in reductions/check.
#include "reductions/check/check.h"

#include "api/handles.h"

// Looks up what the request names. The caller frees `options` even after a failure.
static bool find_reduction(const hp_check_request *request, ReductionUnderTest *reduction,
                           Keys *options, hp_error *error) {
    const hp_route *route = &request->route;
    *reduction = (ReductionUnderTest){.options = options, .program = request->program};
    if (is_program(reduction) && (route->via || route->variant || route->option_count > 0))
        return fail_input(error, 0,
                          "a program of your own takes the place of the option 'via', the option "
                          "'variant' and the options of a variant");
    reduction->chain.from = chain_find_problem(span_of(route->from), error);
    if (!reduction->chain.from ||
        !chain_find_target(span_of(route->to), &reduction->to_problem, &reduction->to_game, error))
        return false;
    return is_program(reduction) || chain_find_route(&reduction->chain, route, options, error);
}

// Gives the report a handle that holds a copy of the moves.
static bool attach_moves(hp_check_report *report, const Game *game, const MoveList *moves,
                         hp_error *error) {
    report->moves = moves_handle_new(game, error);
    if (!report->moves)
        return false;
    return moves_copy(&report->moves->list, moves) || fail_memory(error, NULL);
}

bool hp_check(const hp_check_request *request, hp_check_report *report, hp_error *error) {
    *report = (hp_check_report){0};
    ReductionUnderTest reduction;
    Keys options = {0};
    MoveList moves = {0};
    bool succeeded = find_reduction(request, &reduction, &options, error) &&
                     check_reduction(&reduction, request, report, &moves, error);
    if (succeeded && report->status == HP_COUNTEREXAMPLE && reduction.to_game)
        succeeded = attach_moves(report, reduction.to_game, &moves, error);
    moves_free(&moves);
    keys_free(&options);
    return succeeded;
}

void hp_check_report_free(hp_check_report *report) {
    memory_free(report->source);
    memory_free(report->target);
    hp_moves_free(report->moves);
    *report = (hp_check_report){0};
}
