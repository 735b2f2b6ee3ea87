// `hardplay generate` prints random puzzles.
#include <string.h>
#include <sys/stat.h>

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

static hp_puzzle *generate(const Arguments *arguments, const hp_generate_request *request,
                           hp_error *error) {
    if (!arguments->win_rate)
        return hp_generate(request, error);
    char percent[32];
    snprintf(percent, sizeof percent, "%s", arguments->win_rate);
    if (span_ends_with(span_of(percent), "%"))
        percent[strlen(percent) - 1] = '\0';
    const BotSettings bot = arguments_bot_settings(arguments, (hp_setting){"win-rate", percent});
    hp_puzzle *puzzle = hp_generate_for_win_rate(request, bot.items, bot.count, error);
    if (puzzle)
        report_message("%s: %s", hp_puzzle_name(puzzle), hp_puzzle_note(puzzle));
    return puzzle;
}

// Returns true if the value of --shape is a plain word, and no file has that name.
static bool is_shape_name(const char *shape) {
    struct stat status;
    return strcmp(shape, "-") != 0 && !strpbrk(shape, "./") &&
           (stat(shape, &status) != 0 || S_ISDIR(status.st_mode));
}

static ExitCode print_series(const Arguments *arguments, const hp_generate_request *first,
                             const char *shape_label, Output *output) {
    hp_error error = {0};
    hp_series *series = hp_series_new(first, arguments->count > 0 ? arguments->count : 1, &error);
    ExitCode code = series ? EXIT_YES : report_error(NULL, &error);
    for (const hp_generate_request *request;
         code == EXIT_YES && (request = hp_series_next(series));) {
        hp_puzzle *puzzle = generate(arguments, request, &error);
        // An error that names a line of a file can only be about the shape.
        code = puzzle ? print_puzzle(output, puzzle)
                      : report_error(error.line > 0 ? shape_label : NULL, &error);
        hp_puzzle_free(puzzle);
    }
    hp_series_free(series);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    if ((arguments->bot || arguments->games) && !arguments->win_rate)
        return report_bad_usage(
            "--bot and --games say how a win rate is measured; expected --win-rate too");
    hp_generate_request request = {.game = arguments->operands[0],
                                   .settings = arguments->settings,
                                   .setting_count = arguments->setting_count,
                                   .colours = (int32_t)arguments->colours,
                                   .seed = arguments->seed};
    Input shape = {0};
    ExitCode code = EXIT_YES;
    if (arguments->shape && is_shape_name(arguments->shape))
        request.shape_name = arguments->shape;
    else if (arguments->shape && input_read(&shape, arguments->shape, 0))
        request.shape = &shape.text;
    else if (arguments->shape)
        code = report_error(shape.label, &shape.error);
    if (code == EXIT_YES)
        code = print_series(arguments, &request, shape.label, output);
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
               "can be cleared. --win-rate chooses the numbers of --goal score or --goal collect,\n"
               "or the move limit of a goal that has its numbers. A list after --difficulty, such\n"
               "as easy,hard, gives --count puzzles of each.",
    .example = "hardplay generate samegame --size 10x8 --colours 4 --goal clear --seed 7",
    .execute = execute,
};
