// `hardplay count` counts the solutions of each puzzle. If a number puzzle has more than one, it
// also shows two of them.
#include <inttypes.h>

#include "cli/budget.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/output/solved_grid.h"
#include "cli/signals.h"

// `grids` holds two solutions, or is NULL.
static void print_text(const BatchItem *item, const hp_count_result *result,
                       const SolvedGrid *grids) {
    FILE *file = item->output->file;
    fprintf(file, "%s: %s%" PRIu64 " solution%s%s", item->name, result->complete ? "" : "at least ",
            result->solutions, plural(result->solutions),
            result->complete || result->reached_limit || result->overflowed ? ""
                                                                            : "; the budget ended");
    result_print_rules_text(item);
    fputc('\n', file);
    if (!grids)
        return;
    fputs("Two of them, which differ in the cells in [ ]:\n", file);
    solved_grid_print_text(&grids[0], &grids[1], file);
    fputc('\n', file);
    solved_grid_print_text(&grids[1], &grids[0], file);
}

// Each cell is written as "x,y", and y counts from the bottom row.
static void write_differing_cells(JsonWriter *json, const SolvedGrid *a, const SolvedGrid *b) {
    json_begin_array(json, "differ");
    for (int32_t i = 0; i < a->width * a->height; i++) {
        if (a->numbers[i] == b->numbers[i])
            continue;
        char cell[32];
        snprintf(cell, sizeof cell, "%d,%d", i % a->width, a->height - 1 - i / a->width);
        json_write_string(json, NULL, cell);
    }
    json_end_array(json);
}

// `grids` holds two solutions, or is NULL.
static void write_json(const BatchItem *item, const hp_count_result *result,
                       const SolvedGrid *grids) {
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_unsigned(json, "solutions", result->solutions);
    json_write_bool(json, "complete", result->complete);
    write_spending_fields(json, result->seconds, result->nodes);
    result_write_rules_json(item);
    if (!grids)
        return;
    write_differing_cells(json, &grids[0], &grids[1]);
    json_begin_array(json, "grids");
    solved_grid_write_json(&grids[0], json, NULL);
    solved_grid_write_json(&grids[1], json, NULL);
    json_end_array(json);
}

static ExitCode print_count(const BatchItem *item, const hp_count_result *result) {
    SolvedGrid grids[2] = {0};
    if (result->examples[1] && hp_answers_with_grid(item->puzzle)) {
        grids[0] = solved_grid_of(item->puzzle, result->examples[0], item->output);
        grids[1] = solved_grid_of(item->puzzle, result->examples[1], item->output);
    }
    const bool has_grids = grids[0].numbers && grids[1].numbers;
    if (item->output->is_json)
        write_json(item, result, has_grids ? grids : NULL);
    else
        print_text(item, result, has_grids ? grids : NULL);
    result_print_reason(item->output, result->reason);
    hp_free(grids[0].numbers);
    hp_free(grids[1].numbers);
    if (!result->complete)
        return result->reached_limit ? EXIT_NO : EXIT_UNKNOWN;
    return result->solutions > 0 ? EXIT_YES : EXIT_NO;
}

static ExitCode count(BatchItem *item, hp_error *error) {
    signals_catch_interrupts();
    if (!item->puzzle || signals_interrupted())
        return print_count(item, &(hp_count_result){0});
    hp_budget budget = item->budget;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "counting";
    char limit[24];
    snprintf(limit, sizeof limit, "%" PRIu64, item->arguments->limit);
    const hp_setting option = {"limit", limit};
    hp_count_result *result =
        hp_count(item->puzzle, &budget, &option, item->arguments->limit > 0, error);
    progress_erase(&progress);
    const ExitCode code = result ? print_count(item, result) : EXIT_YES;
    hp_count_result_free(result);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .memory_bytes = budget_memory(arguments),
                         .separator = "",
                         .handle = count};
    return batch_process(&batch, arguments, output);
}

const Command COUNT_COMMAND = {
    .name = "count",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_COUNT | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "count the solutions",
    .details =
        "A solution is a filled grid, or a move list that ends at its first win.\n"
        "--limit 2 asks whether it is unique: the exit code is then 0 for yes, and 1 for no.",
    .example = "hardplay generate hidato | hardplay count - --limit 2",
    .execute = execute,
};
