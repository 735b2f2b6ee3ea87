#include "cli/budget.h"
#include "cli/lesson.h"
#include "cli/result.h"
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

static ExitCode solve(const Item *item, hp_error *error) {
    hp_result result = {0};
    signals_end_the_budget();
    // After Ctrl-C the rest of a batch gets no time, but a starting line is still not lost.
    if (!item->puzzle || (signals_interrupted() && !item->moves))
        return result_print(item, &result, NULL);
    hp_budget budget = budget_from(item->arguments, item->bytes_held, item->seconds_reading);
    Progress progress;
    progress_attach(&progress, item, &budget);
    budget.start = item->moves;
    if (item->arguments->hint || item->arguments->explain)
        return lesson_print(item, &budget, error);
    const bool ended_well = hp_solve(item->puzzle, &budget, &result, error);
    progress_erase(&progress);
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
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .answers_path = arguments->start,
                         .memory_bytes = budget_memory(arguments),
                         .separator = RESULT_SEPARATOR,
                         .answer = solve};
    return batch_run(&batch, arguments, output);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_SOLVE | OPTIONS_KEYS,
    .summary = "find the best answer within the budget",
    .details = "Every answer is replayed on the referee before it is printed. Ctrl-C ends the\n"
               "budget and prints the best so far. The status is solved, optimal (proved),\n"
               "best-found, unsolvable (proved) or unknown.",
    .example = "hardplay generate samegame | hardplay solve - --time 2",
    .run = run,
};
