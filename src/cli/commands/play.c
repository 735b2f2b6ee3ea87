// `hardplay play` lets a person play each puzzle of a file, and prints the moves that were made.
#include <string.h>
#include <unistd.h>

#include "cli/output/file_guard.h"
#include "cli/play/saved_game.h"
#include "cli/play/ui.h"
#include "cli/signals.h"

// Plays the moves of --start, which must all be legal.
static bool play_start(BatchItem *item, hp_session *session, hp_error *error) {
    hp_verdict verdict;
    if (!hp_verify(item->puzzle, item->moves, &verdict, error))
        return false;
    if (verdict.valid)
        return hp_session_play_moves(session, item->moves, error);
    item->error_is_in_answer = true;
    return fail_input(error, 0, "move %zu is illegal: %s", verdict.move, verdict.reason);
}

static bool has_used_stdin(const Arguments *arguments) {
    return strcmp(arguments->operands[0], "-") == 0 ||
           (arguments->start && strcmp(arguments->start, "-") == 0);
}

// Lets the person play until they quit. It returns false if there is no way to hear from them.
static bool interact(PlaySession *play, hp_error *error) {
    const bool is_stdin_used = has_used_stdin(play->item->arguments);
    Tty tty;
    if ((is_stdin_used || isatty(STDIN_FILENO)) && tty_open(&tty)) {
        ui_play_full_screen(play, &tty);
        tty_close(&tty);
        return true;
    }
    if (is_stdin_used)
        return fail_input(error, 0,
                          "there is no terminal to play on, and standard input is used up; "
                          "expected the puzzle in a file");
    ui_play_by_typing(play);
    return true;
}

// The moves are printed even if an error or Ctrl-C ended the play.
static ExitCode print_moves(PlaySession *play) {
    play_session_print(play, play->item->output);
    hp_verdict verdict;
    if (play->error.code != HP_OK ||
        !hp_verify(play->item->puzzle, hp_session_moves(play->session), &verdict, &play->error))
        return report_error(NULL, &play->error);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

static ExitCode play_puzzle(BatchItem *item, hp_error *error) {
    PlaySession play = {.item = item, .session = hp_session_new(item->puzzle, error)};
    bool is_good = play.session != NULL;
    if (is_good && item->moves)
        is_good = play_start(item, play.session, error);
    // Until here there is nothing new to save, so Ctrl-C may end the command at once.
    signals_catch_interrupts();
    if (is_good && !signals_interrupted())
        is_good = interact(&play, error);
    const ExitCode code = is_good ? print_moves(&play) : EXIT_YES;
    hp_session_free(play.session);
    return code;
}

// An output that is the puzzle itself is refused later, in better words.
static bool would_lose_saved_game(const Arguments *arguments) {
    const char *path = arguments->output;
    return path && !file_guard_replaces_start() &&
           !is_same_file(identify_output(path), identify_input(arguments->operands[0])) &&
           may_hold_saved_game(path);
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    if (would_lose_saved_game(arguments))
        return report_bad_usage("%s is not empty, and may hold a saved game; go on from it with "
                                "--start %s, or remove it, or name another file",
                                arguments->output, arguments->output);
    const Batch batch = {.puzzle_files = 1,
                         .answers_path = arguments->start,
                         .separator = SECTION_SEPARATOR,
                         .handle = play_puzzle};
    return batch_process(&batch, arguments, output);
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "PUZZLE",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTIONS_START | OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_KEYS,
    .summary = "play in the terminal, with undo and hints",
    .details =
        "The screen lists the keys. Your moves are printed when you quit, also by Ctrl-C,\n"
        "and --start goes on from them. -o replaces a saved game only if it is also the\n"
        "file of --start. The budget is that of a hint, by default 1 s.\n"
        "Without a terminal, each line of standard input is one of these:\n" TYPED_COMMANDS ".",
    .example = "hardplay generate samegame --size 10x10 | hardplay play - -o moves.txt",
    .execute = execute,
};
