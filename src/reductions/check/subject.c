#include "reductions/check/subject.h"

#include "reductions/check/sources.h"

// Refuses parts that do not go together.
static bool check_parts(const CheckRequest *request, const ReductionUnderTest *reduction,
                        hp_error *error) {
    const CheckPrograms *programs = &request->programs;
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

bool find_reduction_to_check(const Route *route, const CheckRequest *request,
                             ReductionUnderTest *reduction, Keys *options, hp_error *error) {
    enum { DEFAULT_WINS = 8 };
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
