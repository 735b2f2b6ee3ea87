// `hardplay odds` finds how many of the queues that match a pattern can clear a board.
#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/commands/solutions/listing.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

static void write_details_json(JsonWriter *json, const hp_odds_result *result) {
    if (result->save_count > 0) {
        json_begin_object(json, "saves");
        for (size_t i = 0; i < result->save_count; i++)
            json_write_unsigned(json, result->saves[i].piece, result->saves[i].count);
        json_end_object(json);
    }
    if (!result->failures)
        return;
    json_begin_array(json, "failures");
    for (Span rest = span_of(result->failures); rest.length > 0;)
        json_write_span(json, NULL, span_take_until(&rest, '\n'));
    json_end_array(json);
}

static void print_details_text(FILE *file, const hp_odds_result *result) {
    for (size_t i = 0; i < result->save_count; i++) {
        fprintf(file, "  saving %s: %s", result->saves[i].piece,
                result->complete ? "" : "at least ");
        result_print_share(file, result->saves[i].count, result->total);
        fputc('\n', file);
    }
    fputs(result->failures ? result->failures : "", file);
}

static ExitCode print_odds(const BatchItem *item, const hp_odds_result *result) {
    if (result->note[0])
        report_message("%s: %s", item->name, with_flag_names(result->note).text);
    result_print_odds(item, result);
    if (item->output->is_json)
        write_details_json(&item->output->json, result);
    else
        print_details_text(item->output->file, result);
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
    const Arguments *arguments = item->arguments;
    const hp_setting options[] = {{"failures", arguments->failures ? "yes" : "no"},
                                  {"saves", arguments->saves ? "yes" : "no"},
                                  {"save", arguments->save}};
    hp_odds_result *result = hp_odds(item->puzzle, &budget, options, COUNT_OF(options), error);
    progress_erase(&progress);
    const ExitCode code = result ? print_odds(item, result) : EXIT_YES;
    hp_odds_result_free(result);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    // The table has the solutions of each queue.
    const Listing table = {.command = "odds",
                           .find = hp_solutions,
                           .options = {{"save", arguments->save}},
                           .usual_csv_key = "pattern"};
    if (arguments->csv && (arguments->failures || arguments->saves))
        return report_bad_usage(
            "the table of --csv has the failures and the saves; expected it alone");
    if (arguments->csv)
        return listing_execute(&table, arguments, output);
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
