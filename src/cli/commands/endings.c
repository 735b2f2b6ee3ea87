// `hardplay endings` lists the different states in which play on a small board can end.
#include <inttypes.h>

#include "cli/budget.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/play/tty.h"
#include "cli/signals.h"

static bool print_ending(const BatchItem *item, const hp_moves *line, size_t number,
                         hp_error *error) {
    Output *output = item->output;
    TtyDisplay display = tty_display(output->file);
    display.colour &= !output->is_json;
    CallOptions options = {0};
    add_display(&options, display);
    add_switch(&options, "only-end", true);
    hp_verdict verdict;
    char *picture = hp_show(item->puzzle, line, options.items, options.count, &verdict, error);
    if (picture && output->is_json) {
        json_begin_object(&output->json, NULL);
        result_print_moves(output, line);
        json_write_bool(&output->json, "goal_met", verdict.goal_met);
        write_score_field(&output->json, verdict.has_score, verdict.score);
        json_write_string(&output->json, "picture", picture);
        json_end_object(&output->json);
    } else if (picture) {
        fprintf(output->file, "\nending %zu%s\n", number,
                hp_moves_count(line) > 0 ? ", by these moves:" : ", with no move");
        result_print_moves(output, line);
        fputs(picture, output->file);
    }
    hp_free(picture);
    return picture != NULL;
}

static ExitCode print_endings(const BatchItem *item, const hp_endings_result *result,
                              hp_error *error) {
    JsonWriter *json = &item->output->json;
    if (item->output->is_json) {
        json_write_string(json, "name", item->name);
        json_write_bool(json, "complete", result->complete);
        write_spending_fields(json, result->seconds, result->nodes);
        json_begin_array(json, "endings");
    } else {
        fprintf(item->output->file, "%s: %s%zu ending%s%s\n", item->name,
                result->complete        ? ""
                : result->reached_limit ? "more than "
                                        : "at least ",
                result->count, plural(result->count),
                result->complete        ? ""
                : result->reached_limit ? "; --limit lists more"
                                        : "; the budget ended");
    }
    for (size_t i = 0; i < result->count && print_ending(item, result->lines[i], i + 1, error);)
        i++;
    if (item->output->is_json)
        json_end_array(json);
    return result->complete ? EXIT_YES : EXIT_UNKNOWN;
}

static ExitCode list_endings(BatchItem *item, hp_error *error) {
    const Arguments *arguments = item->arguments;
    signals_catch_interrupts();
    if (!item->puzzle || signals_interrupted())
        return print_endings(item, &(hp_endings_result){0}, error);
    char limit[24];
    snprintf(limit, sizeof limit, "%" PRIu64, arguments->limit);
    hp_setting options[3] = {{"all", arguments->all ? "yes" : "no"}};
    size_t option_count = 1;
    if (arguments->limit > 0)
        options[option_count++] = (hp_setting){"limit", limit};
    if (arguments->gadget)
        options[option_count++] = (hp_setting){"gadget", arguments->gadget};
    hp_budget budget = item->budget;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "listing";
    hp_endings_result *result = hp_endings(item->puzzle, &budget, options, option_count, error);
    progress_erase(&progress);
    const ExitCode code = result ? print_endings(item, result, error) : EXIT_YES;
    hp_endings_result_free(result);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .memory_bytes = budget_memory(arguments),
                         .separator = "\n",
                         .handle = list_endings};
    return batch_process(&batch, arguments, output);
}

const Command ENDINGS_COMMAND = {
    .name = "endings",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_ENDINGS | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "list the states in which play can end, each with a line",
    .details =
        "Use it to test a lemma about one gadget. Give the gadget as a small board of its own,\n"
        "or name it with --gadget. The exit code is 0 if the list is complete, and else 2.",
    .example = "hardplay generate samegame --size 3x3 --colours 2 | hardplay endings -",
    .execute = execute,
};
