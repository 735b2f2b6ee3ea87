// The public calls that test a reduction. The work is done in reductions/check.
#include "reductions/check/check.h"

#include "api/handles.h"
#include "reductions/check/sources.h"

// Refuses parts that do not go together.
static bool check_parts(const hp_check_request *request, const ReductionUnderTest *reduction,
                        hp_error *error) {
    const hp_programs *programs = &request->programs;
    const Problem *problem = reduction->chain.from;
    if (!problem && (!programs->build.run || !programs->decide.run || !has_own_instances(request)))
        return fail_input(error, 0,
                          "a problem of your own needs the option 'with', the option 'decide', and "
                          "either the option 'instances' or the option 'generate'");
    if (problem && programs->decide.run)
        return fail_input(
            error, 0, "the option 'decide' is only for the problem own; hardplay decides %s itself",
            problem->name);
    if ((programs->lift.run || programs->embed.run) &&
        (!programs->build.run || !reduction->to_game))
        return fail_input(error, 0,
                          "the option 'lift' and the option 'embed' need the option 'with', and a "
                          "game as the target");
    if (request->wins > 0 && !programs->lift.run)
        return fail_input(error, 0, "the option 'wins' needs the option 'lift'");
    if ((request->generated_count > 0) != (programs->generate.run != NULL))
        return fail_input(error, 0, "the option 'count' needs the option 'generate'");
    if (request->has_up_to && has_own_instances(request))
        return fail_input(error, 0,
                          "the option 'up-to' is only for hardplay's own list of instances");
    if (request->has_k && !(problem && problem->takes_k && has_own_instances(request)))
        return fail_input(error, 0, "the option 'k' is only for graphs that you give as instances");
    return true;
}

// Looks up what the request names. The caller frees `options` even after a failure.
static bool find_reduction(const hp_check_request *request, ReductionUnderTest *reduction,
                           Keys *options, hp_error *error) {
    enum { DEFAULT_WINS = 8 };
    const hp_route *route = &request->route;
    *reduction = (ReductionUnderTest){.options = options,
                                      .programs = request->programs,
                                      .wins = request->wins > 0 ? request->wins : DEFAULT_WINS};
    if (is_program(reduction) && (route->via || route->variant || route->option_count > 0))
        return fail_input(error, 0,
                          "a program of your own takes the place of the option 'via', the option "
                          "'variant' and the options of a variant");
    if (!span_is(span_of(route->from), "own") &&
        !(reduction->chain.from = chain_find_problem(span_of(route->from), error)))
        return false;
    if (!chain_find_target(span_of(route->to), &reduction->to_problem, &reduction->to_game,
                           error) ||
        !check_parts(request, reduction, error))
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
    memory_free(report->messages);
    hp_moves_free(report->moves);
    *report = (hp_check_report){0};
}
