// `hardplay lift` turns winning moves into a witness of the puzzle's source.
#include "cli/input/batch.h"

static void write_json(const BatchItem *item, const hp_lifting *result) {
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_string(json, "problem", result->problem);
    if (result->witness) {
        json_write_raw(json, "witness", span_of(result->witness));
        json_write_string(json, "meaning", result->meaning);
    } else {
        json_write_null(json, "witness");
        json_write_null(json, "meaning");
        json_write_string(json, "reason", with_flag_names(result->reason).text);
    }
}

// In a batch, "null" keeps the place of a missing witness.
static void print_text(const BatchItem *item, const hp_lifting *result) {
    if (result->witness)
        fputs(result->witness, item->output->file);
    else if (item->total > 1)
        fputs("null\n", item->output->file);
}

static ExitCode lift(BatchItem *item, hp_error *error) {
    const hp_setting format = {"format", item->output->is_json ? "json" : "text"};
    hp_lifting *result = hp_lift_moves(item->puzzle, item->moves, &format, 1, error);
    if (!result)
        return EXIT_YES;
    item->is_refused = !result->witness;
    if (item->is_refused)
        report_message("%s: %s", item->name, with_flag_names(result->reason).text);
    if (item->output->is_json)
        write_json(item, result);
    else
        print_text(item, result);
    hp_lifting_free(result);
    return item->is_refused ? EXIT_NO : EXIT_YES;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = 1,
                         .answers_path = arguments->operands[1],
                         .separator = SECTION_SEPARATOR,
                         .handle = lift};
    return batch_process(&batch, arguments, output);
}

const Command LIFT_COMMAND = {
    .name = "lift",
    .operands = "PUZZLE MOVES",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTIONS_KEYS,
    .uses_all_ranks = true,
    .summary = "turn any winning moves into a witness of the puzzle's source",
    .details = "The puzzle must come from reduce. The witness is checked before it is printed.",
    .example = "hardplay solve board.txt | hardplay lift board.txt -",
    .execute = execute,
};
