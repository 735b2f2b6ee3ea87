// `hardplay cover` finds how many queues of a pattern can build the pieces of each fumen, and how
// many can build any of them.
#include <inttypes.h>

#include "cli/budget.h"
#include "cli/commands/solutions/listing.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

// The puzzles that have been handled, which the last line takes together.
typedef struct {
    hp_puzzle **puzzles;
    size_t count, capacity;
    bool lacks_puzzle;
} CoverBatch;

static hp_cover_result *work_out(const BatchItem *item, hp_puzzle *const *puzzles, size_t count,
                                 LongOutput *csv, hp_error *error) {
    hp_budget budget = item->budget;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "trying queues";
    const hp_setting option = {"mirror", item->arguments->mirror ? "yes" : "no"};
    hp_cover_result *result = hp_cover((const hp_puzzle *const *)puzzles, count, &budget,
                                       csv ? long_output_write : NULL, csv, &option, 1, error);
    progress_erase(&progress);
    return result;
}

static ExitCode print_line(const BatchItem *item, const hp_cover_result *result, uint64_t success) {
    result_print_odds(item, &(hp_odds_result){.success = success,
                                              .total = result->total,
                                              .complete = result->complete,
                                              .seconds = result->seconds,
                                              .nodes = result->nodes});
    return result->complete ? EXIT_YES : EXIT_UNKNOWN;
}

static void print_mirror_image(const BatchItem *item, const hp_cover_result *result) {
    char name[HP_NAME_SIZE + sizeof "#mirror"];
    snprintf(name, sizeof name, "%s#mirror", item->name);
    BatchItem mirrored = *item;
    mirrored.name = name;
    output_end_entry(item->output);
    output_begin_entry(item->output, "");
    print_line(&mirrored, result, result->successes[1]);
}

static ExitCode handle_puzzle(BatchItem *item, hp_error *error) {
    CoverBatch *batch = item->context;
    const bool is_csv = arguments_ask_for_csv(item->arguments);
    signals_catch_interrupts();
    batch->lacks_puzzle |= !item->puzzle;
    if (!item->puzzle)
        return is_csv ? EXIT_UNKNOWN : print_line(item, &(hp_cover_result){0}, 0);
    if (!memory_reserve(NULL, &batch->puzzles, &batch->capacity, batch->count + 1,
                        sizeof(hp_puzzle *))) {
        fail_memory(error, NULL);
        return EXIT_YES;
    }
    item->keeps_puzzle = true;
    batch->puzzles[batch->count++] = (hp_puzzle *)item->puzzle;
    hp_cover_result *result = work_out(item, &batch->puzzles[batch->count - 1], 1, NULL, error);
    if (result && result->note[0])
        report_message("%s: %s", item->name, result->note);
    const ExitCode code =
        result && !is_csv ? print_line(item, result, result->successes[0]) : EXIT_YES;
    if (result && !is_csv && item->arguments->mirror)
        print_mirror_image(item, result);
    hp_cover_result_free(result);
    return code;
}

// Prints the line `any`, or the table of all the puzzles.
static ExitCode print_together(const CoverBatch *batch, const Arguments *arguments,
                               Output *output) {
    const BatchItem item = {.arguments = arguments,
                            .output = output,
                            .name = "any",
                            .puzzle = batch->puzzles[0],
                            .budget = budget_left(arguments, 0, 0)};
    const bool is_csv = arguments_ask_for_csv(arguments);
    LongOutput csv = long_output_of(output);
    hp_error error = {0};
    hp_cover_result *result =
        work_out(&item, batch->puzzles, batch->count, is_csv ? &csv : NULL, &error);
    if (!result)
        return report_error(NULL, &error);
    const ExitCode code = result->complete ? EXIT_YES : EXIT_UNKNOWN;
    if (!is_csv) {
        output_begin_entry(output, "");
        print_line(&item, result, result->any);
        output_end_entry(output);
    } else if (!result->complete) {
        report_message("the budget ended, so there is no table");
        output_discard(output);
    }
    hp_cover_result_free(result);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const bool is_csv = arguments_ask_for_csv(arguments);
    if (is_csv && arguments->json)
        return report_bad_usage("expected only one of --json and --csv");
    CoverBatch kept = {0};
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .memory_bytes = budget_memory(arguments),
                         .command = "cover",
                         .separator = is_csv ? NULL : "",
                         .handle = handle_puzzle,
                         .context = &kept};
    ExitCode code = batch_process(&batch, arguments, output);
    // What lacks a puzzle would pass for the whole.
    const bool has_all = code < EXIT_BAD_INPUT && !kept.lacks_puzzle && kept.count > 0;
    if (has_all && (is_csv || kept.count > 1 || arguments->mirror))
        code = exit_worse(code, print_together(&kept, arguments, output));
    else if (is_csv)
        output_discard(output);
    for (size_t i = 0; i < kept.count; i++)
        hp_puzzle_free(kept.puzzles[i]);
    memory_free(kept.puzzles);
    return code;
}

const Command COVER_COMMAND = {
    .name = "cover",
    .operands = "FUMEN...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_COVER | OPTIONS_KEYS,
    .summary = "Tetris: how many queues of a pattern can build a setup",
    .details =
        "The setup is the pieces of the fumen's pages, which may be played in any order.\n"
        "For several, a last line named `any` counts the queues that can build at least one.\n"
        "The defaults here are --drop soft --hold yes.",
    .example = "hardplay cover 'v115@vhGZEJWvBTlBCgB0sB9tBXjB' --queue '*p7' --mirror",
    .execute = execute,
};
