#include "cli/play/play_session.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/numeric.h"
#include "cli/output/atomic_file.h"
#include "cli/output/file_guard.h"
#include "cli/output/result.h"
#include "cli/play/saved_game.h"
#include "cli/signals.h"

// A person is waiting, so a hint gets less than the usual time unless a flag says otherwise.
static const double DEFAULT_HINT_SECONDS = 1;

PRINTF_LIKE(2) static void set_reply(PlaySession *play, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(play->reply, sizeof play->reply, format, arguments);
    va_end(arguments);
    make_printable(play->reply);
}

void play_session_input(PlaySession *play, hp_gesture gesture, int32_t x, int32_t y) {
    if (!hp_session_input(play->session, gesture, x, y, &play->error))
        play->is_over = true;
}

void play_session_print(PlaySession *play, Output *output) {
    hp_session_state state = *hp_session_get_state(play->session);
    if (output->is_json)
        json_write_string(&output->json, "name", play->item->name);
    else
        fprintf(output->file, "# %s: %s\n", play->item->name, state.status);
    result_print_moves(output, hp_session_moves(play->session));
}

// Returns 0 or an errno.
static int write_moves_file(PlaySession *play, const char *path) {
    AtomicFile file;
    const int failure = atomic_file_open(&file, path);
    if (failure != 0)
        return failure;
    Output output;
    output_open(&output, file.stream, false);
    play_session_print(play, &output);
    return atomic_file_close(&file, output_close(&output), true);
}

// Returns false, with a reply that says why, if saving to `path` could lose something.
static bool may_save_to(PlaySession *play, const char *path) {
    const Arguments *arguments = play->item->arguments;
    const FileIdentity target = identify_output(path);
    const bool is_own_file =
        is_same_file(target, identify_output(arguments->output)) ||
        (arguments->start && is_same_file(target, identify_input(arguments->start)));
    if (is_own_file && play->item->total > 1) {
        set_reply(play, "%s is for the moves of all the puzzles. Name another file.", path);
        return false;
    }
    if (is_own_file || is_same_file(target, play->save_target) || file_guard_protects(path) ||
        !may_hold_saved_game(path))
        return true;
    play->save_target = target;
    set_reply(play, "%s is not empty. Save to it again to replace it.", path);
    return false;
}

// `path` is NULL if neither the typed command nor -o names a file.
static void save(PlaySession *play, const char *path) {
    if (!path || !path[0]) {
        set_reply(play, "Name a file, as in: save moves.txt");
        return;
    }
    if (!may_save_to(play, path))
        return;
    const int failure = write_moves_file(play, path);
    if (failure != 0) {
        set_reply(play, "Cannot write %s: %s", path, atomic_file_describe(failure));
        return;
    }
    play->save_target = identify_output(path);
    set_reply(play, "Saved the moves in %s.", path);
}

// Reads moves, and gives them to `use`. Text that is no move gets a reply, and the play goes on.
static void read_moves_for(PlaySession *play, const char *text,
                           bool (*use)(hp_session *, const hp_moves *, hp_error *)) {
    hp_error mistake = {0};
    hp_moves *moves = hp_moves_read(play->item->puzzle, text, strlen(text), &mistake);
    if (!moves)
        set_reply(play, "%s. Type %s.", with_flag_names(mistake.message).text, TYPED_COMMANDS);
    else if (!use(play->session, moves, &play->error))
        play->is_over = true;
    hp_moves_free(moves);
}

static void suggest_step(PlaySession *play, const hp_step *step) {
    set_reply(play, "Hint: %s: %s. Redo plays it.", step->move, step->reason);
    read_moves_for(play, step->move, hp_session_suggest);
}

static bool is_interrupted(void *context, const hp_result *so_far) {
    (void)context, (void)so_far;
    return signals_interrupted();
}

// Each hint gets the whole budget.
static hp_budget hint_budget(PlaySession *play) {
    const Arguments *arguments = play->item->arguments;
    hp_budget budget = play->item->budget;
    const bool is_limited = arguments->seconds > 0 || arguments->nodes > 0;
    budget.seconds = is_limited ? arguments->seconds : DEFAULT_HINT_SECONDS;
    budget.should_stop = is_interrupted;
    budget.start = hp_session_moves(play->session);
    return budget;
}

static void give_hint(PlaySession *play) {
    const hp_budget budget = hint_budget(play);
    hp_error failure = {0};
    hp_explanation *found = hp_hint(play->item->puzzle, &budget, NULL, 0, &failure);
    if (found && found->step_count > 0)
        suggest_step(play, found->steps[0]);
    if (!found)
        set_reply(play, "No hint: %s.", with_flag_names(failure.message).text);
    else if (found->message[0])
        set_reply(play, "No hint: %s.%s", found->message,
                  found->result.status == HP_UNKNOWN ? " Give it longer with --time." : "");
    hp_explanation_free(found);
}

// Returns true if the text named a gesture, which has then been made.
static bool try_as_gesture(PlaySession *play, const char *typed) {
    enum { MAX_DIGITS = 9 }; // Any number of this length fits an int32_t.
    static const char *const NAMES[] = {
        [HP_UNDO] = "undo", [HP_REDO] = "redo", [HP_RESTART] = "restart"};
    for (size_t gesture = 0; gesture < COUNT_OF(NAMES); gesture++) {
        if (NAMES[gesture] && strcasecmp(typed, NAMES[gesture]) == 0) {
            play_session_input(play, (hp_gesture)gesture, 0, 0);
            return true;
        }
    }
    hp_session_state state = *hp_session_get_state(play->session);
    for (int button = 0; button < HP_BUTTONS; button++) {
        if (state.buttons[button] && strcasecmp(typed, state.buttons[button]) == 0) {
            play_session_input(play, HP_PRESS, button, 0);
            return true;
        }
    }
    const size_t digits = strspn(typed, "0123456789");
    if (!state.takes_numbers || digits == 0 || digits > MAX_DIGITS || typed[digits])
        return false;
    play_session_input(play, HP_NUMBER, (int32_t)strtol(typed, NULL, 10), 0);
    return true;
}

void play_session_execute(PlaySession *play, const char *typed) {
    typed += strspn(typed, " \t");
    play->reply[0] = '\0';
    const Span first_word = {typed, strcspn(typed, " ")};
    if (strcasecmp(typed, "quit") == 0 || strcasecmp(typed, "q") == 0) {
        play->is_over = true;
    } else if (strcasecmp(typed, "hint") == 0) {
        give_hint(play);
    } else if (span_is(first_word, "save")) {
        const char *path = typed + first_word.length;
        path += strspn(path, " ");
        save(play, path[0] ? path : play->item->arguments->output);
    } else if (!try_as_gesture(play, typed)) {
        read_moves_for(play, typed, hp_session_play_moves);
    }
}
