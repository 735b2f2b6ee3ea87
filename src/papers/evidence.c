#include "papers/evidence.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "reductions/check/check.h"
#include "reductions/provenance.h"

// ---- The command

static void write_option(Text *text, const char *name, const char *value) {
    if (!value)
        return;
    const char *quote_mark = strpbrk(value, "()^ ") ? "'" : "";
    text_printf(text, " --%s %s%s%s", name, quote_mark, value, quote_mark);
}

static void write_route_options(const Route *route, Text *text) {
    write_option(text, "via", route->via);
    write_option(text, "variant", route->variant);
    for (size_t i = 0; i < route->option_count; i++)
        write_option(text, route->options[i].key, route->options[i].value);
}

// Writes the start of a pipeline, whose output is the evidence's puzzle.
static void write_puzzle_source(const Evidence *evidence, Text *text) {
    assert(!strpbrk(evidence->input, "'\\%"));
    text_add(text, "printf '");
    for (Span rest = span_of(evidence->input); rest.length > 0; text_add(text, "\\n"))
        text_add_span(text, span_take_until(&rest, '\n'));
    text_add(text, "' | ");
    if (!evidence->route.from)
        return;
    text_printf(text, "hardplay reduce %s %s -", evidence->route.from, evidence->route.to);
    write_route_options(&evidence->route, text);
    text_add(text, " | ");
}

void evidence_write_command(const Evidence *evidence, Text *text) {
    assert(evidence->kind != NO_EVIDENCE);
    if (evidence->kind == BY_EXPERIMENT) {
        text_add(text, "hardplay papers");
        write_option(text, "experiment", evidence->experiment->name);
        return;
    }
    if (evidence->kind == BY_CHECK) {
        text_printf(text, "hardplay check %s %s", evidence->route.from, evidence->route.to);
        write_route_options(&evidence->route, text);
        text_printf(text, " --%s %d", "up-to", evidence->up_to);
    } else {
        write_puzzle_source(evidence, text);
        text_printf(text, "hardplay %s -", evidence->kind == BY_SOLVING ? "solve" : "count");
    }
    text_printf(text, " --%s %d", "time", HP_TEST_SECONDS);
}

void evidence_write_outcome(const Evidence *evidence, Text *text) {
    if (evidence->kind == BY_EXPERIMENT)
        text_add(text, "passed");
    else if (evidence->kind == BY_COUNTING)
        text_printf(text, "%s solutions", evidence->outcome);
    else if (evidence->kind == BY_CHECK && strcmp(evidence->outcome, "holds") != 0)
        text_printf(text, "counterexample (%s)", evidence->outcome);
    else
        text_add(text, evidence->outcome);
}

// ---- The same work, as an experiment

typedef struct {
    Experiment experiment;
    const Evidence *evidence;
} EvidenceExperiment;

static const Evidence *evidence_of(const ExperimentRun *run) {
    return ((const EvidenceExperiment *)run->experiment)->evidence;
}

static bool should_stop_check(void *run, const hp_result *so_far) {
    (void)so_far;
    return !experiment_goes_on(run);
}

static void judge_check(ExperimentRun *run, const hp_check_report *report) {
    const char *outcome = evidence_of(run)->outcome;
    if (report->status == HP_COUNTEREXAMPLE) {
        char instance[HP_MESSAGE_SIZE];
        Text text = text_in_buffer(instance, sizeof instance);
        provenance_write_on_one_line(span_of(report->source), &text);
        experiment_expect(run, strcmp(report->kind, outcome) == 0, "For '%s', %s.", instance,
                          report->meaning);
    } else if (experiment_has_finished(run, report->undecided == 0)) {
        experiment_expect(run, report->status == HP_HOLDS && strcmp(outcome, "holds") == 0,
                          "%" PRIu64 " yes-instances and %" PRIu64 " no-instances pass.",
                          report->yes, report->no);
    }
}

static void perform_check(ExperimentRun *run) {
    const Evidence *evidence = evidence_of(run);
    Keys options = {.memory = run->memory};
    ReductionUnderTest reduction = {.options = &options};
    if (experiment_find_chain(run, &evidence->route, &reduction.chain, &options)) {
        chain_find_target(span_of(evidence->route.to), &reduction.to_problem, &reduction.to_game,
                          NULL);
        const Budget left = budgeted_run_left(&run->budgeted);
        const CheckRequest request = {.has_up_to = true,
                                      .up_to = (uint64_t)evidence->up_to,
                                      .budget = {.seconds = left.seconds,
                                                 .nodes = left.nodes,
                                                 .memory_bytes = left.memory_bytes,
                                                 .threads = left.threads,
                                                 .seed = left.seed,
                                                 .should_stop = should_stop_check,
                                                 .context = run}};
        hp_check_report report;
        MoveList moves = {0};
        hp_error error;
        if (check_reduction(&reduction, &request, &report, &moves, &error))
            judge_check(run, &report);
        else
            run->error = error;
        moves_free(&moves);
        check_report_free(&report);
    }
    keys_free(&options);
}

static void judge_puzzle(ExperimentRun *run, const Puzzle *puzzle) {
    const Evidence *evidence = evidence_of(run);
    SolveResult result;
    uint64_t solutions = 0;
    if (evidence->kind == BY_SOLVING && experiment_solve(run, puzzle, &result)) {
        const char *found = status_has_moves(result.status) ? "solved" : "unsolvable";
        experiment_expect(run, strcmp(found, evidence->outcome) == 0, "The board is %s.", found);
    } else if (evidence->kind == BY_COUNTING && experiment_count(run, puzzle, &solutions)) {
        char found[24];
        snprintf(found, sizeof found, "%" PRIu64, solutions);
        experiment_expect(run, strcmp(found, evidence->outcome) == 0, "The board has %s solutions.",
                          found);
    }
}

static void perform_on_puzzle(ExperimentRun *run) {
    const Evidence *evidence = evidence_of(run);
    if (evidence->route.from) {
        ReducedBoard board;
        if (experiment_build(run, &board, &evidence->route, evidence->input))
            judge_puzzle(run, &board.puzzle);
        reduced_board_free(&board);
    } else {
        Puzzle puzzle;
        if (experiment_read(run, &puzzle, evidence->input))
            judge_puzzle(run, &puzzle);
        puzzle_free(&puzzle);
    }
}

bool evidence_test(const Evidence *evidence, const Budget *budget, Substitution substitute,
                   hp_test_result *result, hp_error *error) {
    static const hp_test_status STATUSES[] = {[UNDECIDED] = HP_TEST_UNKNOWN,
                                              [DECIDED_YES] = HP_TEST_PASSED,
                                              [DECIDED_NO] = HP_TEST_FAILED};
    assert(evidence->kind != NO_EVIDENCE);
    const EvidenceExperiment own = {
        .experiment.perform = evidence->kind == BY_CHECK ? perform_check : perform_on_puzzle,
        .evidence = evidence};
    Budget limited = *budget;
    if (budget->seconds == 0 && budget->nodes == 0)
        limited.seconds = HP_TEST_SECONDS;
    const double started = clock_now();
    Decision decision = UNDECIDED;
    const bool succeeded =
        experiment_perform(evidence->experiment ? evidence->experiment : &own.experiment, &limited,
                           substitute, &decision, &result->findings, error);
    result->status = STATUSES[decision];
    result->seconds = clock_now() - started;
    return succeeded;
}
