#include "cli/input/batch.h"

static ExitCode lift(const Item *item, hp_error *error) {
    Output *output = item->output;
    hp_lift_result lifting;
    if (!hp_lift_ex(item->puzzle, item->moves, output->json, &lifting, error))
        return EXIT_YES;
    if (output->json) {
        output_string(output, "name", item->name);
        output_string(output, "problem", lifting.problem);
        output_key(output, "witness");
    }
    if (!lifting.witness) {
        complain("%s: %s", item->name, lifting.reason);
        if (output->json || item->total > 1)
            fputs(output->json ? "null" : "null\n", output->file);
        if (output->json)
            output_string(output, "reason", lifting.reason);
        return EXIT_NO;
    }
    fputs(lifting.witness, output->file);
    hp_free(lifting.witness);
    return EXIT_YES;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = 1,
                         .answers_path = arguments->operands[1],
                         .separator = "---\n",
                         .answer = lift};
    return batch_run(&batch, arguments, output);
}

const Command LIFT_COMMAND = {
    .name = "lift",
    .operands = "PUZZLE MOVES",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTIONS_KEYS,
    .divides = true,
    .summary = "turn any winning moves into a witness of the puzzle's source",
    .details = "The puzzle must come from reduce. The witness is checked before it is printed.",
    .example = "hardplay solve board.txt | hardplay lift board.txt -",
    .run = run,
};
