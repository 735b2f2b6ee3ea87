#include "papers/experiment.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/numeric.h"
#include "problems/enumerate.h"
#include "puzzle/read.h"
#include "solve/count.h"

bool experiment_perform(const Experiment *experiment, const Budget *budget, Substitution substitute,
                        Decision *decision, char **findings, hp_error *error) {
    ExperimentRun run = {.experiment = experiment, .substitute = substitute};
    budgeted_run_begin(&run.budgeted, budget);
    run.meter.run = &run.budgeted.run;
    run.memory = &run.budgeted.memory;
    if (experiment->summary)
        experiment_note(&run, "%s", experiment->summary);
    experiment->perform(&run);
    const hp_code code = run.error.code;
    if (run.missed_count > 0)
        *decision = DECIDED_NO;
    else
        *decision = code == HP_OK ? DECIDED_YES : UNDECIDED;
    assert((*decision != DECIDED_YES || run.met_count > 0) && "an experiment expects something");
    if (code != HP_OK && code != HP_OVER_BUDGET) {
        text_free(&run.findings);
        *findings = NULL;
        return fail(error, code, "%s", run.error.message);
    }
    *findings = take_text(&run.findings, error);
    return *findings != NULL;
}

// ---- Findings

PRINTF_LIKE_LIST(3)
static void add_finding(ExperimentRun *run, const char *mark, const char *format, va_list values) {
    char sentence[400];
    vsnprintf(sentence, sizeof sentence, format, values);
    text_printf(&run->findings, "%s%s\n", mark, sentence);
}

void experiment_note(ExperimentRun *run, const char *format, ...) {
    if (run->error.code != HP_OK)
        return;
    va_list values;
    va_start(values, format);
    add_finding(run, "", format, values);
    va_end(values);
}

void experiment_expect(ExperimentRun *run, bool is_met, const char *format, ...) {
    if (!experiment_goes_on(run))
        return;
    ++*(is_met ? &run->met_count : &run->missed_count);
    va_list values;
    va_start(values, format);
    add_finding(run, is_met ? "" : "FAILED: ", format, values);
    va_end(values);
}

bool experiment_has_finished(ExperimentRun *run, bool is_finished) {
    return is_finished || fail(&run->error, HP_OVER_BUDGET, "the budget ended");
}

bool experiment_goes_on(ExperimentRun *run) {
    return run->error.code == HP_OK && experiment_has_finished(run, meter_spend(&run->meter, 0));
}

bool experiment_has_memory(ExperimentRun *run, bool is_allocated) {
    return experiment_goes_on(run) && (is_allocated || fail_memory(&run->error, run->memory));
}

// ---- Boards

bool experiment_find_chain(ExperimentRun *run, const Route *route, Chain *chain, Keys *options) {
    if (!experiment_goes_on(run) || !chain_find_route(chain, route, options, &run->error))
        return false;
    if (run->substitute && chain->construction)
        chain->construction = run->substitute(chain->construction);
    return true;
}

// Finds the chain of a board whose source is still empty.
static bool open_board(ExperimentRun *run, ReducedBoard *board, const Route *route) {
    *board = (ReducedBoard){.options.memory = run->memory,
                            .puzzle = puzzle_new(run->memory),
                            .gadgets = gadgets_new(run->memory)};
    Chain chain = {0};
    const bool is_found = experiment_find_chain(run, route, &chain, &board->options);
    board->applied = applied_chain_new(&chain, &board->options, run->memory);
    board->applied.meter = &run->meter;
    return is_found;
}

static bool build_board(ExperimentRun *run, ReducedBoard *board) {
    return applied_chain_map_instances(&board->applied, &run->error) &&
           applied_chain_build(&board->applied, &board->puzzle, &board->gadgets, &run->error);
}

bool experiment_build(ExperimentRun *run, ReducedBoard *board, const Route *route,
                      const char *instance) {
    InstanceParser parser = {.lines.rest = span_of(instance)};
    return open_board(run, board, route) &&
           problem_read(board->applied.chain.from, &parser, NO_K, &board->applied.instances[0],
                        &run->error) &&
           build_board(run, board);
}

void reduced_board_free(ReducedBoard *board) {
    gadgets_free(&board->gadgets);
    puzzle_free(&board->puzzle);
    applied_chain_free(&board->applied);
    keys_free(&board->options);
}

void experiment_visit_boards(ExperimentRun *run, const Route *route, int first_size, int last_size,
                             BoardVisitor *visitor) {
    const Problem *problem = problem_named(span_of(route->from));
    assert(problem);
    for (int size = first_size; size <= last_size; size++) {
        const uint64_t count = problem->instance_count(size);
        for (uint64_t index = 0; index < count && experiment_goes_on(run); index++) {
            ReducedBoard board;
            if (open_board(run, &board, route)) {
                Instance *source = &board.applied.instances[0];
                problem_make_instance(problem, run->budgeted.run.seed, size, index, source);
                if (experiment_has_memory(run, !source->rows.failed) && build_board(run, &board))
                    visitor->visit(visitor, run, &board);
            }
            reduced_board_free(&board);
        }
    }
}

static bool read_with_keys(ExperimentRun *run, Puzzle *puzzle, Span file, const hp_setting *keys,
                           size_t key_count) {
    const hp_read_options options = {.settings = keys, .setting_count = key_count};
    return puzzle_read(puzzle, (Lines){.rest = file}, &options, &run->error);
}

bool experiment_read(ExperimentRun *run, Puzzle *puzzle, const char *file) {
    *puzzle = puzzle_new(run->memory);
    return experiment_goes_on(run) && read_with_keys(run, puzzle, span_of(file), NULL, 0);
}

bool experiment_copy(ExperimentRun *run, Puzzle *copy, const Puzzle *puzzle, const hp_setting *keys,
                     size_t key_count) {
    *copy = puzzle_new(run->memory);
    if (!experiment_goes_on(run))
        return false;
    Text file = {.memory = run->memory};
    spec_write(&puzzle->spec, &file);
    const bool is_read = experiment_has_memory(run, !file.failed) &&
                         read_with_keys(run, copy, text_span(&file), keys, key_count);
    text_free(&file);
    return is_read;
}

// ---- Answers

bool experiment_solve(ExperimentRun *run, const Puzzle *puzzle, SolveResult *result) {
    *result = (SolveResult){.status = HP_UNKNOWN};
    if (!experiment_goes_on(run))
        return false;
    const Budget budget = budgeted_run_left(&run->budgeted);
    const bool succeeded = solve_puzzle(puzzle->setup, &budget, result, &run->error);
    moves_free(&result->moves);
    const bool needs_proof = puzzle->setup->thresholds.stop_at == TOP_VALUE;
    meter_spend(&run->meter, result->nodes);
    return succeeded && experiment_has_finished(run, needs_proof ? result->complete
                                                                 : result->status != HP_UNKNOWN);
}

bool experiment_count(ExperimentRun *run, const Puzzle *puzzle, uint64_t *solutions) {
    if (!experiment_goes_on(run))
        return false;
    const Budget budget = budgeted_run_left(&run->budgeted);
    SolutionCount count;
    if (!count_solutions(puzzle->setup, &budget, 0, &count, &run->error))
        return false;
    for (size_t i = 0; i < COUNT_OF(count.examples); i++)
        moves_free(&count.examples[i]);
    *solutions = count.solutions;
    meter_spend(&run->meter, count.spent.nodes);
    return experiment_has_finished(run, count.complete);
}

bool experiment_embed(ExperimentRun *run, const ReducedBoard *board, bool *is_yes,
                      hp_verdict *verdict) {
    *verdict = (hp_verdict){0};
    if (!experiment_goes_on(run))
        return false;
    const AppliedChain *applied = &board->applied;
    const Budget budget = budgeted_run_left(&run->budgeted);
    Witness witness = {.memory = run->memory};
    MoveList moves = {.memory = run->memory};
    Decision answer = UNDECIDED;
    SolveResult spent;
    if (problem_decide(applied->chain.from, &applied->instances[0], &budget, &witness, &answer,
                       &spent, &run->error))
        experiment_has_finished(run, answer != UNDECIDED);
    *is_yes = answer == DECIDED_YES;
    if (*is_yes && experiment_goes_on(run)) {
        const Conversion embed =
            applied_chain_embed(applied, &board->puzzle, &witness, &moves, verdict);
        experiment_has_finished(run, embed != CONVERSION_STOPPED);
        experiment_has_memory(run, embed != CONVERSION_OUT_OF_MEMORY);
    }
    moves_free(&moves);
    rows_free(&witness);
    return run->error.code == HP_OK;
}
