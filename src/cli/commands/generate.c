// `hardplay generate` prints random puzzles.
#include <string.h>
#include <sys/stat.h>

#include "cli/call_options.h"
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

// Returns true if the value of --shape is a plain word, and no file has that name.
static bool is_shape_name(const char *shape) {
    struct stat status;
    return strcmp(shape, "-") != 0 && !strpbrk(shape, "./") &&
           (stat(shape, &status) != 0 || S_ISDIR(status.st_mode));
}

// An error that names a line of a file can only be about the shape.
static ExitCode print_series(const Arguments *arguments, const char *shape, const char *shape_label,
                             Output *output) {
    CallOptions options = {0};
    add_settings(&options, arguments);
    add_number(&options, "colours", arguments->colours);
    add_number(&options, "seed", arguments->seed);
    add_number(&options, "count", arguments->count);
    add_text(&options, "shape", shape);
    add_text(&options, "win-rate", arguments->win_rate);
    add_text(&options, "bot", arguments->bot);
    add_text(&options, "games", arguments->games);
    hp_error error = {0};
    hp_series *series = hp_series_new(arguments->operands[0], options.items, options.count, &error);
    ExitCode code = EXIT_YES;
    for (hp_puzzle *puzzle;
         series && code == EXIT_YES && (puzzle = hp_series_next(series, &error));) {
        if (arguments->win_rate)
            report_message("%s: %s", hp_puzzle_name(puzzle), hp_puzzle_note(puzzle));
        code = print_puzzle(output, puzzle);
        hp_puzzle_free(puzzle);
    }
    hp_series_free(series);
    return error.code == HP_OK ? code : report_error(error.line > 0 ? shape_label : NULL, &error);
}

// The line end tells the library that the text is a board, and not the name of a shape.
static ExitCode print_series_of_shape_file(const Arguments *arguments, Output *output) {
    Input file;
    Text shape = {0};
    ExitCode code = EXIT_YES;
    if (input_read(&file, arguments->shape, 0)) {
        text_add_span(&shape, (Span){file.text.text, file.text.length});
        text_add(&shape, "\n");
        code = shape.failed ? report_lack_of_memory()
                            : print_series(arguments, shape.bytes, file.label, output);
    } else {
        code = report_error(file.label, &file.error);
    }
    text_free(&shape);
    input_free(&file);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const ExitCode code = arguments->shape && !is_shape_name(arguments->shape)
                              ? print_series_of_shape_file(arguments, output)
                              : print_series(arguments, arguments->shape, NULL, output);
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
               "can be cleared. --win-rate chooses the numbers of --goal score or --goal collect,\n"
               "or the move limit of a goal that has its numbers. A list after --difficulty, such\n"
               "as easy,hard, gives --count puzzles of each.",
    .example = "hardplay generate samegame --size 10x8 --colours 4 --goal clear --seed 7",
    .execute = execute,
};
