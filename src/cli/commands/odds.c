#include <inttypes.h>
#include <string.h>

#include "cli/budget.h"
#include "cli/output/result.h"
#include "cli/signals.h"

static void print_json(const Item *item, const hp_odds_result *odds) {
    Output *output = item->output;
    output_string(output, "name", item->name);
    output_count(output, "success", odds->success);
    output_count(output, "total", odds->total);
    output_bool(output, "complete", odds->complete);
    output_spending(output, odds->seconds, odds->nodes);
    result_print_rules(item);
    if (!odds->failures)
        return;
    output_key(output, "failures");
    fputc('[', output->file);
    for (const char *queue = odds->failures; *queue; queue += strcspn(queue, "\n") + 1)
        fprintf(output->file, "%s\"%.*s\"", queue > odds->failures ? ", " : "",
                (int)strcspn(queue, "\n"), queue);
    fputc(']', output->file);
}

static void print_text(const Item *item, const hp_odds_result *odds) {
    FILE *file = item->output->file;
    fprintf(file, "%s: %s%" PRIu64 "/%" PRIu64, item->name,
            odds->complete ? "" : "the budget ended; at least ", odds->success, odds->total);
    if (odds->total > 0)
        fprintf(file, " = %.2f%%", 100.0 * (double)odds->success / (double)odds->total);
    result_print_rules(item);
    fprintf(file, "\n%s", odds->failures ? odds->failures : "");
}

static ExitCode odds(const Item *item, hp_error *error) {
    hp_odds_result result = {0};
    signals_end_the_budget();
    if (item->puzzle) {
        hp_budget budget = budget_from(item->arguments, item->bytes_held, item->seconds_reading);
        Progress progress;
        progress_attach(&progress, item, &budget);
        progress.activity = "trying queues";
        const bool done = hp_odds(item->puzzle, &budget, item->arguments->failures, &result, error);
        progress_erase(&progress);
        if (!done)
            return EXIT_YES;
    }
    if (result.note[0])
        complain("%s: %s", item->name, with_flag_names(result.note).text);
    (item->output->json ? print_json : print_text)(item, &result);
    hp_free(result.failures);
    return result.complete ? EXIT_YES : EXIT_UNKNOWN;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .memory_bytes = budget_memory(arguments),
                         .command = "odds",
                         .separator = "",
                         .answer = odds};
    return batch_run(&batch, arguments, output);
}

const Command ODDS_COMMAND = {
    .name = "odds",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_ODDS | OPTIONS_KEYS,
    .divides = true,
    .summary = "Tetris: how many queues of a pattern can be cleared",
    .details = "A fumen may stand in place of a file. The defaults here are --drop soft --hold "
               "yes\n--lines 4.",
    .example = "hardplay odds 'v115@9gD8DeF8CeG8BeH8CeC8JeAgH' --queue '*p4' --failures",
    .run = run,
};
