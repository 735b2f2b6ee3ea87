// `hardplay solve` searches each puzzle within the budget, and prints the best answer.
#include <string.h>

#include "base/limits.h"
#include "cli/budget.h"
#include "cli/commands/explain.h"
#include "cli/input/checkpoint.h"
#include "cli/mpi/best_of_ranks.h"
#include "cli/mpi/ranks.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

// What the command attends to while the library searches.
typedef struct {
    ProgressLine progress;
    Checkpoint *checkpoint; // NULL without --checkpoint.
    bool is_on_all_ranks;
} SolveMonitor;

static bool should_stop(void *context, const hp_result *so_far) {
    SolveMonitor *monitor = context;
    if (monitor->checkpoint)
        checkpoint_record(monitor->checkpoint, so_far, false);
    return progress_should_stop(&monitor->progress, so_far) ||
           (monitor->is_on_all_ranks && ranks_is_settled_elsewhere());
}

// Takes what an unfinished command has spent off the budget. The search is to start from the
// checkpoint's moves, which the caller frees, if they are better than those of --start.
static bool resume(const BatchItem *item, Checkpoint *checkpoint, hp_moves **saved,
                   hp_budget *budget, hp_error *error) {
    int64_t saved_value = 0;
    int64_t start_value = 0;
    if (!checkpoint_begin(checkpoint, item, saved, error) ||
        !hp_line_value(item->puzzle, *saved, &saved_value, error) ||
        !hp_line_value(item->puzzle, item->moves, &start_value, error))
        return false;
    if (saved_value > start_value)
        budget->start = *saved;
    budget->seconds = seconds_left(budget->seconds, checkpoint->earlier_seconds);
    budget->nodes = nodes_left(budget->nodes, checkpoint->earlier_nodes);
    return true;
}

// Returns false after an error. Even then `result` may hold moves.
static bool search(const BatchItem *item, hp_budget budget, hp_result *result, hp_error *error) {
    Checkpoint *checkpoint = item->context;
    hp_moves *saved = NULL;
    bool succeeded = !checkpoint || resume(item, checkpoint, &saved, &budget, error);
    SolveMonitor monitor = {.checkpoint = checkpoint, .is_on_all_ranks = item->is_on_all_ranks};
    progress_attach(&monitor.progress, item, &budget);
    budget.should_stop = should_stop;
    budget.context = &monitor;
    if (item->is_on_all_ranks)
        budget.seed += ranks_own();
    // After Ctrl-C, the rest of a batch is not searched. A puzzle that has a starting line still
    // goes to the solver, which returns that line at once, so that it is not lost.
    const bool searches = succeeded && (budget.start || !signals_interrupted());
    if (searches)
        succeeded = hp_solve(item->puzzle, &budget, result, error);
    progress_erase(&monitor.progress);
    if (item->is_on_all_ranks)
        succeeded &= take_best_of_ranks(item->puzzle, result, error);
    if (searches && checkpoint)
        checkpoint_record(checkpoint, result, true);
    hp_moves_free(saved);
    return succeeded;
}

// An answer that the foreign format cannot hold is still printed, as moves.
static ExitCode print_answer(const BatchItem *item, const hp_result *result) {
    const char *format = item->arguments->foreign_format;
    if (!format || !result->moves)
        return result_print(item, result, NULL);
    hp_error error = {0};
    char *text = hp_answer_write(item->puzzle, result->moves, format, &error);
    if (!text) {
        result_print(item, result, NULL);
        return report_error(item->path, &error);
    }
    const ExitCode code =
        result_print(item, result, &(ForeignAnswer){.format = format, .text = text});
    hp_free(text);
    return code;
}

static bool wants_steps(const Arguments *arguments) {
    return arguments->hint || arguments->explain;
}

static ExitCode solve(BatchItem *item, hp_error *error) {
    hp_result result = {0};
    signals_catch_interrupts();
    if (!item->puzzle)
        return result_print(item, &result, NULL);
    hp_budget budget = item->budget;
    budget.start = item->moves;
    if (wants_steps(item->arguments))
        return print_explanation(item, budget, error);
    ExitCode code = EXIT_YES;
    if (!search(item, budget, &result, error)) {
        // An answer that was found before the error is still printed, and so is the "unknown" of a
        // budget that was too small. Any other error is left for the batch to report.
        if (!result.moves && error->code != HP_OVER_BUDGET)
            return code;
        code = report_error(item->path, error);
    }
    error->code = HP_OK;
    code = exit_worse(code, print_answer(item, &result));
    hp_moves_free(result.moves);
    return code;
}

static ExitCode solve_with_checkpoint(Batch batch, const Arguments *arguments, Output *output) {
    if (wants_steps(arguments))
        return report_bad_usage(
            "--checkpoint keeps a search's best line, which --hint and --explain do not give");
    if (strcmp(arguments->checkpoint, "-") == 0)
        return report_bad_usage("--checkpoint needs a file");
    Checkpoint checkpoint;
    hp_error error = {0};
    ExitCode code = EXIT_YES;
    // Each rank has a file of its own, so each reports its own error. One error stops them all.
    ranks_allow_messages(true);
    if (!checkpoint_open(&checkpoint, arguments->checkpoint, ranks_own(), &error))
        code = report_error(checkpoint.path, &error);
    ranks_allow_messages(false);
    code = (ExitCode)ranks_highest((int)code);
    batch.context = &checkpoint;
    if (code == EXIT_YES)
        code = batch_process(&batch, arguments, output);
    const bool has_finished = !signals_interrupted() && output->failure == 0;
    return checkpoint_close(&checkpoint, has_finished) ? code : EXIT_FAULT;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .answers_path = arguments->start,
                         .memory_bytes = budget_memory(arguments),
                         .shares_lone_puzzle = !wants_steps(arguments),
                         .separator = SECTION_SEPARATOR,
                         .handle = solve};
    return arguments->checkpoint ? solve_with_checkpoint(batch, arguments, output)
                                 : batch_process(&batch, arguments, output);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_SOLVE | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "find the best answer within the budget",
    .details = "Every answer is replayed on the referee before it is printed. Ctrl-C ends the\n"
               "budget and prints the best so far. The status is solved, optimal (proved),\n"
               "best-found, unsolvable (proved) or unknown.",
    .example = "hardplay generate samegame | hardplay solve - --time 2",
    .execute = execute,
};
