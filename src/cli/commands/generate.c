// `hardplay generate` prints random puzzles.
#include "cli/input/batch.h"

static ExitCode print_puzzle(Output *output, const hp_puzzle *puzzle) {
    hp_error error = {0};
    char *text = hp_puzzle_write(puzzle, &error);
    if (!text)
        return report_error(NULL, &error);
    output_begin_entry(output, SECTION_SEPARATOR);
    if (output->is_json) {
        json_write_string(&output->json, "name", hp_puzzle_name(puzzle));
        json_write_string(&output->json, "game", hp_puzzle_game(puzzle));
        json_write_string(&output->json, "puzzle", text);
    } else {
        fputs(text, output->file);
    }
    hp_free(text);
    return output_end_entry(output) ? EXIT_YES : EXIT_FAULT;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    Input shape = {0};
    ExitCode code = EXIT_YES;
    if (arguments->shape && !input_read(&shape, arguments->shape, 0))
        code = report_error(shape.label, &shape.error);
    hp_generate_request request = {.game = arguments->operands[0],
                                   .settings = arguments->settings,
                                   .setting_count = arguments->setting_count,
                                   .colours = (int32_t)arguments->colours,
                                   .seed = arguments->seed,
                                   .shape = arguments->shape ? &shape.text : NULL};
    const uint64_t count = arguments->count > 0 ? arguments->count : 1;
    for (; code == EXIT_YES && request.index < count; request.index++) {
        hp_error error = {0};
        hp_puzzle *puzzle = hp_generate(&request, &error);
        // An error that names a line of a file can only be about the shape.
        code = puzzle ? print_puzzle(output, puzzle)
                      : report_error(error.line > 0 ? shape.label : NULL, &error);
        hp_puzzle_free(puzzle);
    }
    input_free(&shape);
    output->has_result = code == EXIT_YES;
    return code;
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTIONS_GENERATE | OPTIONS_SEED | OPTIONS_KEYS,
    .summary = "make random puzzles",
    .details = "A seed gives the same boards on every machine. With --goal clear, every board\n"
               "can be cleared.",
    .example = "hardplay generate samegame --size 10x8 --colours 4 --goal clear --seed 7",
    .execute = execute,
};
