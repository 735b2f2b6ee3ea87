#include <inttypes.h>
#include <stdlib.h>

#include "cli/budget.h"
#include "cli/output/result.h"
#include "cli/output/solved_grid.h"
#include "cli/signals.h"

static void print_differing_cells(Output *output, const Filled *a, const Filled *b) {
    output_key(output, "differ");
    fputc('[', output->file);
    const char *separator = "";
    for (int32_t i = 0; b->numbers && i < a->width * a->height; i++) {
        if (a->numbers[i] == b->numbers[i])
            continue;
        fprintf(output->file, "%s\"%d,%d\"", separator, i % a->width, a->height - 1 - i / a->width);
        separator = ", ";
    }
    fputc(']', output->file);
}

static void print_examples(const Item *item, const hp_count_result *tally) {
    Output *output = item->output;
    const Filled first = filled_from(output, item->puzzle, tally->examples[0]);
    const Filled second = filled_from(output, item->puzzle, tally->examples[1]);
    if (output->json) {
        print_differing_cells(output, &first, &second);
        output_key(output, "grids");
    }
    fputs(output->json ? "[" : "Two of them, which differ in the cells in [ ]:\n", output->file);
    filled_print(output, &first, &second);
    fputs(output->json ? ", " : "\n", output->file);
    filled_print(output, &second, &first);
    fputs(output->json ? "]" : "", output->file);
    free(first.numbers);
    free(second.numbers);
}

static ExitCode print_tally(const Item *item, const hp_count_result *tally) {
    Output *output = item->output;
    if (output->json) {
        output_string(output, "name", item->name);
        output_count(output, "solutions", tally->solutions);
        output_bool(output, "complete", tally->complete);
        output_spending(output, tally->seconds, tally->nodes);
    } else {
        fprintf(output->file, "%s: %s%" PRIu64 " solution%s%s", item->name,
                tally->complete ? "" : "at least ", tally->solutions, plural(tally->solutions),
                tally->complete || tally->reached_limit ? "" : "; the budget ended");
    }
    result_print_rules(item);
    fputs(output->json ? "" : "\n", output->file);
    if (tally->examples[1] && hp_answers_with_grid(item->puzzle))
        print_examples(item, tally);
    if (!tally->complete)
        return tally->reached_limit ? EXIT_NO : EXIT_UNKNOWN;
    return tally->solutions > 0 ? EXIT_YES : EXIT_NO;
}

static ExitCode count(const Item *item, hp_error *error) {
    hp_count_result tally = {0};
    signals_end_the_budget();
    if (!item->puzzle || signals_interrupted())
        return print_tally(item, &tally);
    hp_budget budget = budget_from(item->arguments, item->bytes_held, item->seconds_reading);
    Progress progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "counting";
    const bool counted = hp_count(item->puzzle, &budget, item->arguments->limit, &tally, error);
    progress_erase(&progress);
    if (error->code == HP_OVER_BUDGET)
        error->code = HP_OK;
    const ExitCode code = counted || error->code == HP_OK ? print_tally(item, &tally) : EXIT_YES;
    hp_moves_free(tally.examples[0]);
    hp_moves_free(tally.examples[1]);
    return code;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .memory_bytes = budget_memory(arguments),
                         .separator = "",
                         .answer = count};
    return batch_run(&batch, arguments, output);
}

const Command COUNT_COMMAND = {
    .name = "count",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_COUNT | OPTIONS_KEYS,
    .divides = true,
    .summary = "count the solutions",
    .details =
        "A solution is a filled grid, or a move list that ends at its first win.\n"
        "--limit 2 asks whether it is unique: the exit code is then 0 for yes, and 1 for no.",
    .example = "hardplay generate hidato | hardplay count - --limit 2",
    .run = run,
};
