#include "cli/play/play_session.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/budget.h"
#include "cli/output/result.h"
#include "cli/signals.h"

__attribute__((format(printf, 2, 3))) static void notify(Sitting *sitting, const char *format,
                                                         ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sitting->notice, sizeof sitting->notice, format, arguments);
    va_end(arguments);
    make_printable(sitting->notice);
}

void sitting_input(Sitting *sitting, hp_gesture gesture, int32_t x, int32_t y) {
    sitting->is_over |= !hp_session_input(sitting->player, gesture, x, y, &sitting->error);
}

void sitting_print(Sitting *sitting, Output *output) {
    hp_session_state state;
    hp_session_get_state(sitting->player, &state);
    if (output->json)
        output_string(output, "name", sitting->item->name);
    else
        fprintf(output->file, "# %s: %s\n", sitting->item->name, state.status);
    result_print_moves(output, hp_session_moves(sitting->player));
}

static void save(Sitting *sitting, const char *path) {
    Output file;
    if (!path || !path[0]) {
        notify(sitting, "Name a file, as in: save moves.txt");
        return;
    }
    if (output_open_quietly(&file, path)) {
        output_begin_entry(&file, "");
        sitting_print(sitting, &file);
        file.has_result = true;
        output_close(&file);
    }
    if (file.failure)
        notify(sitting, "Cannot write %s: %s", path, strerror(file.failure));
    else
        notify(sitting, "Saved the moves in %s.", path);
}

// What cannot be read is the player's slip, and no error.
static void pass_moves(Sitting *sitting, const char *text,
                       bool (*take)(hp_session *, const hp_moves *, hp_error *)) {
    hp_error slip = {0};
    hp_moves *moves = hp_moves_read(sitting->item->puzzle, text, strlen(text), &slip);
    if (moves)
        sitting->is_over |= !take(sitting->player, moves, &sitting->error);
    else
        notify(sitting, "%s. Type %s.", slip.message, SITTING_ORDERS);
    hp_moves_free(moves);
}

static bool hear_hint(void *context, const hp_step *step) {
    notify(context, "Hint: %s: %s. Redo plays it.", step->move, step->reason);
    pass_moves(context, step->move, hp_session_suggest);
    return false;
}

static bool is_interrupted(void *context, const hp_result *so_far) {
    (void)context, (void)so_far;
    return signals_interrupted();
}

static void hint(Sitting *sitting) {
    const double usual_seconds = 1;
    const Item *item = sitting->item;
    hp_budget budget = budget_from(item->arguments, item->bytes_held, 0);
    budget.seconds =
        item->arguments->seconds > 0 || item->arguments->nodes ? budget.seconds : usual_seconds;
    budget.should_stop = is_interrupted;
    budget.start = hp_session_moves(sitting->player);
    hp_explanation found;
    hp_error failure = {0};
    notify(sitting, "No move does better than stopping here.");
    if (!hp_explain(item->puzzle, &budget, &(hp_step_sink){hear_hint, sitting}, &found, &failure))
        notify(sitting, "No hint: %s.", failure.message);
    else if (found.wrong_move > 0)
        notify(sitting, "Move %zu was wrong: %s.", found.wrong_move, found.reason);
    else if (found.result.status == HP_UNSOLVABLE)
        notify(sitting, "No hint: %s.", found.reason);
    else if (found.result.status == HP_UNKNOWN)
        notify(sitting, "No win was found in time; --time gives a hint longer.");
}

static bool obey_gesture(Sitting *sitting, const char *order) {
    static const char *const NAMES[] = {
        [HP_UNDO] = "undo", [HP_REDO] = "redo", [HP_RESTART] = "restart"};
    hp_session_state state;
    hp_session_get_state(sitting->player, &state);
    for (size_t gesture = 0; gesture < COUNT_OF(NAMES); gesture++) {
        if (NAMES[gesture] && strcasecmp(order, NAMES[gesture]) == 0) {
            sitting_input(sitting, (hp_gesture)gesture, 0, 0);
            return true;
        }
    }
    for (int action = 0; action < HP_ACTIONS; action++) {
        if (state.actions[action] && strcasecmp(order, state.actions[action]) == 0) {
            sitting_input(sitting, HP_ACT, action, 0);
            return true;
        }
    }
    const size_t digits = strspn(order, "0123456789");
    const bool is_number = state.takes_numbers && digits > 0 && digits < 10 && !order[digits];
    if (is_number)
        sitting_input(sitting, HP_NUMBER, (int32_t)strtol(order, NULL, 10), 0);
    return is_number;
}

void sitting_obey(Sitting *sitting, const char *order) {
    order += strspn(order, " \t");
    sitting->notice[0] = '\0';
    if (strcasecmp(order, "quit") == 0 || strcasecmp(order, "q") == 0) {
        sitting->is_over = true;
    } else if (strcasecmp(order, "hint") == 0) {
        hint(sitting);
    } else if (strncasecmp(order, "save", 4) == 0 && (!order[4] || order[4] == ' ')) {
        const char *path = order + 4 + strspn(order + 4, " ");
        save(sitting, path[0] ? path : sitting->item->arguments->output);
    } else if (!obey_gesture(sitting, order)) {
        pass_moves(sitting, order, hp_session_play_moves);
    }
}
