#include "cli/budget.h"
#include "cli/commands/explain.h"
#include "cli/input/checkpoint.h"
#include "cli/mpi/best_of_ranks.h"
#include "cli/mpi/ranks.h"
#include "cli/output/result.h"
#include "cli/signals.h"

// An answer that does not fit a fumen is still printed, as moves.
static ExitCode print_answer(const Item *item, const hp_result *result) {
    hp_error error = {0};
    char *fumen = item->arguments->fumen && result->moves
                      ? hp_answer_write(item->puzzle, result->moves, "fumen", &error)
                      : NULL;
    const ExitCode code = result_print(item, result, fumen);
    hp_free(fumen);
    return error.code == HP_OK ? code : report_error(item->path, &error);
}

typedef struct {
    Progress progress;
    Checkpoint *checkpoint; // NULL if there is none
    bool is_race;
} Watch;

static bool watch_search(void *context, const hp_result *so_far) {
    Watch *watch = context;
    if (watch->checkpoint)
        checkpoint_note(watch->checkpoint, so_far, false);
    return progress_of_solve(&watch->progress, so_far) || (watch->is_race && team_is_decided());
}

// Takes off what an unfinished run has spent, and starts from the better line.
static bool resume(const Item *item, Checkpoint *checkpoint, hp_budget *budget, hp_error *error) {
    const double a_moment = 1e-6;
    const hp_result *before = &checkpoint->before;
    int64_t saved = 0;
    int64_t given = 0;
    if (!checkpoint_begin(checkpoint, item, error) ||
        !hp_line_value(item->puzzle, before->moves, &saved, error) ||
        !hp_line_value(item->puzzle, item->moves, &given, error))
        return false;
    budget->start = saved > given ? before->moves : item->moves;
    if (budget->seconds > 0)
        budget->seconds =
            budget->seconds > before->seconds ? budget->seconds - before->seconds : a_moment;
    if (budget->nodes > 0)
        budget->nodes = budget->nodes > before->nodes ? budget->nodes - before->nodes : 1;
    return true;
}

static bool search(const Item *item, hp_budget budget, hp_result *result, hp_error *error) {
    Watch watch = {.checkpoint = item->context, .is_race = item->is_shared};
    budget.seed += item->is_shared ? team_rank() : 0;
    bool ended_well = !watch.checkpoint || resume(item, watch.checkpoint, &budget, error);
    progress_attach(&watch.progress, item, &budget);
    budget.should_stop = watch_search;
    budget.context = &watch;
    // After Ctrl-C the rest of a batch gets no time, but a starting line is still not lost.
    const bool runs = ended_well && (budget.start || !signals_interrupted());
    ended_well = runs ? hp_solve(item->puzzle, &budget, result, error) : ended_well;
    progress_erase(&watch.progress);
    if (item->is_shared)
        ended_well &= race_settle(item, result, error);
    if (runs && watch.checkpoint)
        checkpoint_note(watch.checkpoint, result, true);
    if (watch.checkpoint)
        hp_moves_free(watch.checkpoint->before.moves);
    return ended_well;
}

static ExitCode solve(const Item *item, hp_error *error) {
    hp_result result = {0};
    signals_end_the_budget();
    if (!item->puzzle)
        return result_print(item, &result, NULL);
    hp_budget budget = budget_from(item->arguments, item->bytes_held, item->seconds_reading);
    budget.start = item->moves;
    if (item->arguments->hint || item->arguments->explain)
        return lesson_print(item, budget, error);
    const bool ended_well = search(item, budget, &result, error);
    ExitCode code = EXIT_YES;
    if (ended_well || result.moves || error->code == HP_OVER_BUDGET) {
        code = ended_well ? code : report_error(item->path, error);
        code = exit_worse(code, print_answer(item, &result));
        error->code = HP_OK;
    }
    hp_moves_free(result.moves);
    return code;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const bool is_lesson = arguments->hint || arguments->explain;
    Checkpoint checkpoint = {0};
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .answers_path = arguments->start,
                         .memory_bytes = budget_memory(arguments),
                         .shares_one = !is_lesson,
                         .separator = RESULT_SEPARATOR,
                         .answer = solve,
                         .context = arguments->checkpoint ? &checkpoint : NULL};
    if (!arguments->checkpoint)
        return batch_run(&batch, arguments, output);
    if (is_lesson)
        return complain(
            "--checkpoint keeps a search's best line, which --hint and --explain do not give");
    hp_error error = {0};
    team_speak(true);
    const ExitCode refusal = checkpoint_open(&checkpoint, arguments->checkpoint, &error)
                                 ? EXIT_YES
                                 : report_error(checkpoint.path, &error);
    team_speak(false);
    ExitCode code = command_agree(refusal);
    code = code == EXIT_YES ? batch_run(&batch, arguments, output) : code;
    return checkpoint_close(&checkpoint, !signals_interrupted() && output->failure == 0)
               ? code
               : EXIT_FAULT;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_SOLVE | OPTIONS_KEYS,
    .divides = true,
    .summary = "find the best answer within the budget",
    .details = "Every answer is replayed on the referee before it is printed. Ctrl-C ends the\n"
               "budget and prints the best so far. The status is solved, optimal (proved),\n"
               "best-found, unsolvable (proved) or unknown.",
    .example = "hardplay generate samegame | hardplay solve - --time 2",
    .run = run,
};
