// `hardplay solve` searches each puzzle within the budget, and prints the best answer.
#include <string.h>

#include "base/clock.h"
#include "base/limits.h"
#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/commands/certificate_file.h"
#include "cli/commands/explain.h"
#include "cli/input/checkpoint.h"
#include "cli/mpi/best_of_ranks.h"
#include "cli/mpi/ranks.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

// The files that the command writes beside its output. Each is NULL without its option.
typedef struct {
    Checkpoint *checkpoint;
    CertificateFile *certificates;
} SolveFiles;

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

// A search's result, and why it has no moves.
typedef struct {
    hp_result result;
    char reason[HP_MESSAGE_SIZE];
} Finding;

// Makes the checkpoint's line the starting line, unless that of --start is at least as good. Only
// if there are both does this need to replay them.
static bool choose_start(const hp_puzzle *puzzle, const hp_moves *saved, hp_budget *budget,
                         hp_error *error) {
    int64_t saved_value = 0;
    int64_t start_value = INT64_MIN;
    if (!saved)
        return true;
    if (budget->start && (!hp_line_value(puzzle, saved, &saved_value, error) ||
                          !hp_line_value(puzzle, budget->start, &start_value, error)))
        return false;
    if (saved_value > start_value)
        budget->start = saved;
    return true;
}

// Goes on from the checkpoint, with the budget that an unfinished command has left.
static bool resume(const BatchItem *item, Checkpoint *checkpoint, hp_budget *budget,
                   hp_error *error) {
    const double started = clock_now();
    const hp_result *earlier = &checkpoint->current.earlier;
    if (!checkpoint_begin(checkpoint, item, error) ||
        !choose_start(item->puzzle, earlier->moves, budget, error))
        return false;
    budget->seconds = seconds_left(budget->seconds, earlier->seconds + clock_now() - started);
    budget->nodes = nodes_left(budget->nodes, earlier->nodes);
    budget->memory_bytes -= min_size(hp_moves_bytes(earlier->moves), budget->memory_bytes / 2);
    return true;
}

// Says so if the checkpoint has left no budget. This is then also the reason for an `unknown`.
static void tell_if_spent(const BatchItem *item, const Checkpoint *checkpoint, Finding *found) {
    const hp_result *earlier = &checkpoint->current.earlier;
    const hp_budget *budget = &item->budget;
    const double most = 0.9; // A search may end a little before its time does.
    const bool is_spent = (budget->seconds > 0 && earlier->seconds >= most * budget->seconds) ||
                          (budget->nodes > 0 && earlier->nodes >= budget->nodes);
    const hp_status status = found->result.status;
    if (!is_spent || (status != HP_UNKNOWN && status != HP_BEST_FOUND))
        return;
    set_message(found->reason,
                "an unfinished run with the checkpoint %s has spent this budget already; run the "
                "command again to get a new one",
                checkpoint->path);
    report_message("%s: %s", item->name, found->reason);
}

// Returns false after an error. A starting line that is refused leaves no moves in the result.
static bool call_solver(const hp_puzzle *puzzle, const hp_budget *budget, Finding *found,
                        hp_error *error) {
    if (hp_solve_with_reason(puzzle, budget, &found->result, found->reason, error))
        return true;
    if (error->code == HP_BAD_INPUT) {
        hp_moves_free(found->result.moves);
        *found = (Finding){0};
    }
    return false;
}

// Has a second try if the checkpoint's line fails. A line that is illegal is dropped. One that the
// rest of the budget was too short to replay gets this command's own time, for the replay alone.
static bool solve_from_start(const BatchItem *item, hp_budget budget, Finding *found,
                             hp_error *error) {
    if (call_solver(item->puzzle, &budget, found, error))
        return true;
    if (budget.start == item->moves || found->result.moves || signals_interrupted())
        return false;
    if (error->code == HP_BAD_INPUT) {
        budget.start = item->moves;
    } else {
        budget.seconds = seconds_left(item->budget.seconds, found->result.seconds);
        budget.nodes = 1;
    }
    return call_solver(item->puzzle, &budget, found, error);
}

// Returns false after an error. Even then the result may hold moves.
static bool search(const BatchItem *item, hp_budget budget, Finding *found, hp_error *error) {
    Checkpoint *checkpoint = ((const SolveFiles *)item->context)->checkpoint;
    bool succeeded = !checkpoint || resume(item, checkpoint, &budget, error);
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
        succeeded = solve_from_start(item, budget, found, error);
    progress_erase(&monitor.progress);
    if (item->is_on_all_ranks) {
        const hp_status own_status = found->result.status;
        succeeded &= take_best_of_ranks(item->puzzle, &found->result, error);
        if (found->result.status != own_status)
            found->reason[0] = '\0';
    }
    if (searches && checkpoint) {
        checkpoint_record(checkpoint, &found->result, true);
        tell_if_spent(item, checkpoint, found);
    }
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

// An entry that takes the place of the starting line keeps that line if it has no win to give.
static ExitCode print_finding(const BatchItem *item, const Finding *found) {
    if (found->result.moves) {
        const ExitCode code = print_answer(item, &found->result);
        if (item->output->is_json)
            result_write_goals_json(item, found->result.moves, true);
        result_tell_of_foresight(item, found->result.moves);
        return code;
    }
    hp_result result = found->result;
    if (item->replaces_moves)
        result.moves = (hp_moves *)item->moves;
    const ExitCode code = print_answer(item, &result);
    result_print_reason(item->output, found->reason);
    return code;
}

static bool wants_steps(const Arguments *arguments) {
    return arguments->hint || arguments->explain;
}

static ExitCode solve(BatchItem *item, hp_error *error) {
    Finding found = {0};
    signals_catch_interrupts();
    if (!item->puzzle)
        return result_print(item, &found.result, NULL);
    hp_budget budget = item->budget;
    budget.start = item->moves;
    if (wants_steps(item->arguments))
        return print_explanation(item, budget, error);
    ExitCode code = EXIT_YES;
    if (!search(item, budget, &found, error)) {
        // An answer that was found before the error is still printed, and so is the "unknown" of a
        // budget that was too small. Any other error is left for the batch to report.
        if (!found.result.moves && error->code != HP_OVER_BUDGET)
            return code;
        // An error would keep the answers to the other puzzles of a batch out of the file.
        if (!found.result.moves && item->replaces_moves && item->total > 1)
            set_message(found.reason, "%s", error->message);
        else
            code = report_error(item->path, error);
    }
    error->code = HP_OK;
    code = exit_worse(code, print_finding(item, &found));
    CertificateFile *certificates = ((const SolveFiles *)item->context)->certificates;
    if (certificates)
        code = exit_worse(code, certificate_file_add(certificates, item, &found.result));
    hp_moves_free(found.result.moves);
    return code;
}

static ExitCode solve_with_checkpoint(Batch batch, const Arguments *arguments, Output *output) {
    if (wants_steps(arguments))
        return report_bad_usage(
            "--checkpoint keeps a search's best line, which --hint and --explain do not give");
    if (strcmp(arguments->checkpoint, "-") == 0)
        return report_bad_usage("--checkpoint needs a file");
    const double started = clock_now();
    Memory memory = {.limit = batch.memory_bytes};
    Checkpoint checkpoint;
    // Each rank has a file of its own, so each reports its own error. One error stops them all.
    ranks_allow_messages(true);
    ExitCode code = checkpoint_open(&checkpoint, arguments->checkpoint, &memory);
    ranks_allow_messages(false);
    code = (ExitCode)ranks_highest((int)code);
    batch.memory = &memory;
    batch.seconds_spent = clock_now() - started;
    SolveFiles files = *(const SolveFiles *)batch.context;
    files.checkpoint = &checkpoint;
    batch.context = &files;
    if (code == EXIT_YES)
        code = batch_process(&batch, arguments, output);
    const bool has_finished = !signals_interrupted() && output->failure == 0;
    return checkpoint_close(&checkpoint, has_finished) ? code : EXIT_FAULT;
}

static ExitCode solve_all(const Arguments *arguments, Output *output, SolveFiles files) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .answers_path = arguments->start,
                         .memory_bytes = budget_memory(arguments),
                         .shares_lone_puzzle = !wants_steps(arguments),
                         .separator = SECTION_SEPARATOR,
                         .handle = solve,
                         .context = &files};
    return arguments->checkpoint ? solve_with_checkpoint(batch, arguments, output)
                                 : batch_process(&batch, arguments, output);
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    if (!arguments->certificate)
        return solve_all(arguments, output, (SolveFiles){0});
    if (wants_steps(arguments))
        return report_bad_usage(
            "--certificate proves a verdict, which --hint and --explain do not give");
    if (strcmp(arguments->certificate, "-") == 0)
        return report_bad_usage("--certificate needs a file");
    CertificateFile certificates;
    // Each rank has a file of its own, so each reports its own error. One error stops them all.
    ranks_allow_messages(true);
    const ExitCode opened = certificate_file_open(&certificates, arguments->certificate);
    ranks_allow_messages(false);
    ExitCode code = (ExitCode)ranks_highest((int)opened);
    if (code == EXIT_YES)
        code = solve_all(arguments, output, (SolveFiles){.certificates = &certificates});
    ranks_allow_messages(true);
    return opened == EXIT_YES ? exit_worse(code, certificate_file_close(&certificates)) : code;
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
