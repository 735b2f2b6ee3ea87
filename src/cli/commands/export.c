// `hardplay export` writes each puzzle for another program: in the plain form, or as a formula.
#include "cli/budget.h"
#include "cli/input/batch.h"

static ExitCode export_puzzle(BatchItem *item, hp_error *error) {
    const hp_setting format = {"format", item->arguments->format};
    if (!item->puzzle)
        return report_bad_usage("%s needs more than --memory allows", item->name);
    char *text = hp_export(item->puzzle, item->moves, &item->budget, &format, 1, error);
    if (text && item->output->is_json) {
        json_write_string(&item->output->json, "name", item->name);
        json_write_string(&item->output->json, "text", text);
    } else if (text) {
        fputs(text, item->output->file);
    }
    hp_free(text);
    return EXIT_YES;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = arguments->operand_count,
                         .answers_path = arguments->except,
                         .memory_bytes = budget_memory(arguments),
                         .separator = SECTION_SEPARATOR,
                         .handle = export_puzzle};
    return batch_process(&batch, arguments, output);
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_EXPORT | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "write a puzzle in the plain form, or as a formula for a SAT solver",
    .details =
        "The plain form has every key and no guesses, and is what a certificate's checker reads.\n"
        "--format cnf writes a Hidato as DIMACS CNF, with one model for each solution. With\n"
        "--except, a formula that is unsatisfiable proves that solution unique.",
    .example = "hardplay generate hidato | hardplay export - --format cnf",
    .execute = execute,
};
