#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/batch.h"

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

static bool wants_colour(const Output *output) {
    const char *terminal = getenv("TERM");
    if (output->json || is_set("NO_COLOR"))
        return false;
    return is_set("CLICOLOR_FORCE") ||
           (isatty(fileno(output->file)) && !(terminal && strcmp(terminal, "dumb") == 0));
}

static size_t terminal_columns(const Output *output) {
    struct winsize size;
    return ioctl(fileno(output->file), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

static ExitCode show(const Item *item, hp_error *error) {
    Output *output = item->output;
    const hp_show_options options = {wants_colour(output), terminal_columns(output),
                                     item->arguments->steps};
    hp_verdict verdict = {.goal_met = true};
    char *picture = hp_show(item->puzzle, item->moves, &options, &verdict, error);
    if (picture && output->json) {
        output_string(output, "name", item->name);
        output_string(output, "picture", picture);
    } else if (picture) {
        fputs(picture, output->file);
    }
    hp_text_free(picture);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

static bool names_an_image(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot &&
           (!strcasecmp(dot, ".svg") || !strcasecmp(dot, ".png") || !strcasecmp(dot, ".html"));
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const char *moves = arguments->operand_count > 1 ? arguments->operands[1] : NULL;
    if (names_an_image(arguments->output))
        return complain("cannot draw %s: show writes only text", arguments->output);
    if (arguments->steps && !moves)
        return complain("--steps needs MOVES to step through");
    const Batch batch = {
        .puzzle_files = 1, .answers_path = moves, .separator = "\n", .answer = show};
    return batch_run(&batch, arguments, output);
}

const Command SHOW_COMMAND = {
    .name = "show",
    .operands = "PUZZLE [MOVES]",
    .least_operands = 1,
    .most_operands = 2,
    .options = OPTIONS_SHOW | OPTIONS_KEYS,
    .summary = "draw a board, and where some moves lead",
    .details = "A terminal gets colour, unless NO_COLOR is set. CLICOLOR_FORCE=1 keeps the\n"
               "colour in a pipe.",
    .example = "hardplay solve board.txt --time 1 | hardplay show board.txt - --steps",
    .run = run,
};
