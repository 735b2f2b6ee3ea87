#include <string.h>
#include <unistd.h>

#include "cli/output/result.h"
#include "cli/play/ui.h"
#include "cli/signals.h"

static bool go_on_from(Sitting *sitting, hp_error *error) {
    const Item *item = sitting->item;
    hp_verdict verdict;
    if (!hp_verify(item->puzzle, item->moves, &verdict, error))
        return false;
    *item->answer_at_fault = !verdict.valid;
    return verdict.valid ? hp_session_play_moves(sitting->player, item->moves, error)
                         : set_error(error, HP_BAD_INPUT, 0, "move %zu is illegal: %s",
                                     verdict.move, verdict.reason);
}

static bool has_used_stdin(const Arguments *arguments) {
    return strcmp(arguments->operands[0], "-") == 0 ||
           (arguments->start && strcmp(arguments->start, "-") == 0);
}

static bool sit(Sitting *sitting, hp_error *error) {
    const bool is_piped = has_used_stdin(sitting->item->arguments);
    Screen screen;
    if ((is_piped || isatty(STDIN_FILENO)) && screen_open(&screen)) {
        console_play_on_screen(sitting, &screen);
        screen_close(&screen);
    } else if (is_piped) {
        return set_error(error, HP_BAD_INPUT, 0,
                         "there is no terminal to play on, and standard input is used up; expected "
                         "the puzzle in a file");
    } else {
        console_play_by_lines(sitting);
    }
    return true;
}

// The moves are printed however the sitting ends.
static ExitCode play(const Item *item, hp_error *error) {
    signals_end_the_budget();
    Sitting sitting = {.item = item, .player = hp_session_new(item->puzzle, error)};
    ExitCode code = EXIT_YES;
    if (sitting.player && (!item->moves || go_on_from(&sitting, error)) &&
        (signals_interrupted() || sit(&sitting, error))) {
        hp_verdict verdict = {0};
        sitting_print(&sitting, item->output);
        if (sitting.error.code == HP_OK)
            hp_verify(item->puzzle, hp_session_moves(sitting.player), &verdict, &sitting.error);
        code = sitting.error.code != HP_OK ? report_error(NULL, &sitting.error)
               : verdict.goal_met          ? EXIT_YES
                                           : EXIT_NO;
    }
    hp_session_free(sitting.player);
    return code;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const Batch batch = {.puzzle_files = 1,
                         .answers_path = arguments->start,
                         .separator = RESULT_SEPARATOR,
                         .answer = play};
    return batch_run(&batch, arguments, output);
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "PUZZLE",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTIONS_START | OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_KEYS,
    .summary = "play in the terminal, with undo and hints",
    .details = "The screen lists the keys. Your moves are printed when you quit, also by Ctrl-C,\n"
               "and --start goes on from them. The budget is that of a hint, by default 1 s.\n"
               "Without a terminal, each line of standard input is an order:\n" SITTING_ORDERS ".",
    .example = "hardplay generate samegame --size 10x10 | hardplay play - -o moves.txt",
    .run = run,
};
