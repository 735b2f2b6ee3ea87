// `hardplay odds` finds how many of the queues that match a pattern can clear a board.
#include <inttypes.h>

#include "cli/budget.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

static void write_json(const BatchItem *item, const hp_odds_result *result) {
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_unsigned(json, "success", result->success);
    json_write_unsigned(json, "total", result->total);
    json_write_bool(json, "complete", result->complete);
    write_spending_fields(json, result->seconds, result->nodes);
    result_write_rules_json(item);
    if (!result->failures)
        return;
    json_begin_array(json, "failures");
    for (Span rest = span_of(result->failures); rest.length > 0;)
        json_write_span(json, NULL, span_take_until(&rest, '\n'));
    json_end_array(json);
}

static void print_text(const BatchItem *item, const hp_odds_result *result) {
    FILE *file = item->output->file;
    fprintf(file, "%s: %s%" PRIu64 "/%" PRIu64, item->name,
            result->complete ? "" : "the budget ended; at least ", result->success, result->total);
    if (result->total > 0)
        fprintf(file, " = %.2f%%", 100.0 * (double)result->success / (double)result->total);
    result_print_rules_text(item);
    fprintf(file, "\n%s", result->failures ? result->failures : "");
}

static ExitCode print_odds(const BatchItem *item, const hp_odds_result *result) {
    if (result->note[0])
        report_message("%s: %s", item->name, with_flag_names(result->note).text);
    if (item->output->is_json)
        write_json(item, result);
    else
        print_text(item, result);
    return result->complete ? EXIT_YES : EXIT_UNKNOWN;
}

static ExitCode odds(BatchItem *item, hp_error *error) {
    signals_catch_interrupts();
    if (!item->puzzle)
        return print_odds(item, &(hp_odds_result){0});
    hp_budget budget = item->budget;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "trying queues";
    const hp_setting option = {"failures", item->arguments->failures ? "yes" : "no"};
    hp_odds_result *result = hp_odds(item->puzzle, &budget, &option, 1, error);
    progress_erase(&progress);
    const ExitCode code = result ? print_odds(item, result) : EXIT_YES;
    hp_odds_result_free(result);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .memory_bytes = budget_memory(arguments),
                         .command = "odds",
                         .separator = "",
                         .handle = odds};
    return batch_process(&batch, arguments, output);
}

const Command ODDS_COMMAND = {
    .name = "odds",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_ODDS | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "Tetris: how many queues of a pattern can be cleared",
    .details = "A fumen, or a field file of solution-finder, may stand in place of a puzzle file.\n"
               "The defaults here are --drop soft --hold yes --lines 4.",
    .example = "hardplay odds 'v115@9gD8DeF8CeG8BeH8CeC8JeAgH' --queue '*p4' --failures",
    .execute = execute,
};
