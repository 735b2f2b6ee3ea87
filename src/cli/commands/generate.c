#include "cli/input/input.h"
#include "cli/output/puzzle_entry.h"

static ExitCode run(const Arguments *arguments, Output *output) {
    hp_generate_request recipe = {.game = arguments->operands[0],
                                  .settings = arguments->settings,
                                  .setting_count = arguments->setting_count,
                                  .colours = (int32_t)arguments->colours,
                                  .seed = arguments->seed};
    Input shape = {0};
    ExitCode code = EXIT_YES;
    if (arguments->shape && !input_read(&shape, arguments->shape, 0))
        code = report_error(shape.label, &shape.error);
    recipe.shape = arguments->shape ? &shape.text : NULL;
    for (; code == EXIT_YES && (recipe.index == 0 || recipe.index < arguments->count);
         recipe.index++) {
        hp_error error = {0};
        hp_puzzle *puzzle = hp_generate(&recipe, &error);
        code = puzzle ? puzzle_entry_print(output, puzzle)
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
    .run = run,
};
