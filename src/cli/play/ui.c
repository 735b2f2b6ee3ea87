#include "cli/play/ui.h"

#include <ctype.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/signals.h"

enum { LINES_OF_TEXT = 6, PAGE = 20, LONGEST_ORDER = 4096, DELETE = 127 };

static const char ACTION_KEYS[HP_ACTIONS] = {'z', 'x'};

typedef struct {
    Sitting *sitting;
    Screen *screen;
    hp_session_state state;
    int32_t x, y;
    bool is_typing;
    char typed[LONGEST_ORDER];
} Console;

static const char *news_of(const Sitting *sitting, const hp_session_state *state) {
    return sitting->notice[0] ? sitting->notice : state->message;
}

// Wraps at blanks, and always takes `lines` lines, so that the board stays still.
static void print_wrapped(FILE *file, const char *text, size_t columns, int lines) {
    for (; lines > 0; lines--) {
        size_t length = strlen(text);
        if (length > columns && lines > 1) {
            length = columns;
            while (length > 1 && text[length] != ' ')
                length--;
        }
        fprintf(file, "%.*s\x1b[K\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void print_keys(const Console *console, FILE *file) {
    if (console->is_typing) {
        fprintf(file, "Type %s.\x1b[K\n> %s\x1b[7m \x1b[0m", SITTING_ORDERS, console->typed);
        return;
    }
    fputs("arrows move, space picks, enter plays", file);
    for (int action = 0; action < HP_ACTIONS; action++)
        if (console->state.actions[action])
            fprintf(file, ", %c %s", ACTION_KEYS[action], console->state.actions[action]);
    fputs("\x1b[K\nu undo, r redo, h hint, s save, : type a move, q quit", file);
}

static void draw(Console *console) {
    enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, LEAST_ROWS = 3 };
    Sitting *sitting = console->sitting;
    FILE *file = console->screen->file;
    hp_show_options options = screen_options(file);
    options.columns = options.columns > 0 ? options.columns : USUAL_COLUMNS;
    options.rows = options.rows > 0 ? options.rows : USUAL_ROWS;
    options.rows =
        options.rows > LINES_OF_TEXT + LEAST_ROWS ? options.rows - LINES_OF_TEXT : LEAST_ROWS;
    hp_session_get_state(sitting->player, &console->state);
    char *board = hp_session_show(sitting->player, &options, &sitting->error);
    sitting->is_over |= !board;
    fprintf(file, "\x1b[H%s: %s\x1b[K\n", sitting->item->name, console->state.heading);
    for (const char *line = board; line && *line; line += strcspn(line, "\n") + 1)
        fprintf(file, "%.*s\x1b[K\n", (int)strcspn(line, "\n"), line);
    hp_free(board);
    const char *news = news_of(sitting, &console->state);
    fprintf(file, "%s\x1b[K\n", console->state.status);
    print_wrapped(file, news[0] ? news : console->state.how_to_play, options.columns - 1, 2);
    print_keys(console, file);
    fputs("\x1b[J", file);
}

static int32_t within(int32_t value, int32_t size) {
    return value < 0 ? 0 : value >= size ? size - 1 : value;
}

static void move_pointer(Console *console, int32_t dx, int32_t dy) {
    console->x = within(console->x + dx, console->state.width);
    console->y = within(console->y + dy, console->state.height);
    sitting_input(console->sitting, HP_POINT, console->x, console->y);
}

// The pointer goes to a hint, which may be far away on a large board.
static void obey(Console *console, const char *order) {
    hp_event mark;
    sitting_obey(console->sitting, order);
    hp_session_get_state(console->sitting->player, &console->state);
    if (console->state.suggests &&
        hp_session_event_at(console->sitting->player, HP_MARKS, 0, &mark))
        move_pointer(console, mark.x - console->x, mark.y - console->y);
}

static void type(Console *console, int key) {
    size_t length = strlen(console->typed);
    if (key == '\n' || key == '\r' || key == KEY_ESCAPE) {
        console->is_typing = false;
        if (key != KEY_ESCAPE)
            obey(console, console->typed);
        length = 0;
    } else if (key == DELETE || key == '\b') {
        while (length > 0 && (console->typed[--length] & 0xC0) == 0x80)
            continue;
    } else if (key >= ' ' && key < KEY_UP && length + 1 < sizeof console->typed) {
        console->typed[length++] = (char)key;
    }
    console->typed[length] = '\0';
}

static void start_typing(Console *console, const char *start) {
    console->is_typing = true;
    snprintf(console->typed, sizeof console->typed, "%s", start);
}

static void press_enter(Console *console) {
    const hp_gesture gesture = console->state.suggests            ? HP_REDO
                               : console->state.pending_cells > 1 ? HP_CONFIRM
                                                                  : HP_CLICK;
    sitting_input(console->sitting, gesture, console->x, console->y);
}

static void press(Console *console, int key) {
    static const int32_t STEPS[][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0, PAGE}, {0, -PAGE}};
    Sitting *sitting = console->sitting;
    const char *action = key < KEY_UP ? memchr(ACTION_KEYS, key, sizeof ACTION_KEYS) : NULL;
    const char *order = key == 'u' ? "undo" : key == 'r' ? "redo" : key == 'h' ? "hint" : NULL;
    sitting->notice[0] = '\0';
    if (key >= KEY_UP)
        move_pointer(console, STEPS[key - KEY_UP][0], STEPS[key - KEY_UP][1]);
    else if (key == ' ')
        sitting_input(sitting, HP_CLICK, console->x, console->y);
    else if (key == '\n' || key == '\r')
        press_enter(console);
    else if (key == KEY_ESCAPE)
        sitting_input(sitting, HP_CANCEL, 0, 0);
    else if (action)
        sitting_input(sitting, HP_ACT, (int32_t)(action - ACTION_KEYS), 0);
    else if (order)
        obey(console, order);
    else if (key == 's' && sitting->item->arguments->output)
        obey(console, "save");
    else if (key == 's')
        start_typing(console, "save ");
    else if (key == ':' || isdigit(key) || isupper(key))
        start_typing(console, key == ':' ? "" : (char[]){(char)key, '\0'});
    sitting->is_over |= key == 'q';
    sitting_input(sitting, HP_POINT, console->x, console->y);
}

void console_play_on_screen(Sitting *sitting, Screen *screen) {
    Console console = {.sitting = sitting, .screen = screen};
    sitting_input(sitting, HP_POINT, 0, 0);
    while (!sitting->is_over) {
        draw(&console);
        const int key = screen_read_key(screen);
        if (key == KEY_CLOSED)
            return;
        if (key != KEY_REDRAW)
            (console.is_typing ? type : press)(&console, key);
    }
}

// Ctrl-C does not end a read, so this waits first. Standard input must be unbuffered.
static bool read_line(char **line, size_t *size) {
    enum { LOOK_MILLISECONDS = 100 };
    while (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, LOOK_MILLISECONDS) <= 0)
        if (signals_interrupted())
            return false;
    if (signals_interrupted() || getline(line, size, stdin) < 0)
        return false;
    (*line)[strcspn(*line, "\r\n")] = '\0';
    return true;
}

void console_play_by_lines(Sitting *sitting) {
    const hp_show_options options = screen_options(stderr);
    char *line = NULL;
    size_t size = 0;
    hp_session_state state;
    hp_session_get_state(sitting->player, &state);
    setvbuf(stdin, NULL, _IONBF, 0);
    fprintf(stderr, "%s: %s\nType %s.\n", sitting->item->name, state.heading, SITTING_ORDERS);
    while (!sitting->is_over) {
        char *board = hp_session_show(sitting->player, &options, &sitting->error);
        hp_session_get_state(sitting->player, &state);
        const char *news = news_of(sitting, &state);
        fprintf(stderr, "%s%s\n%s%s", board ? board : "", state.status, news, news[0] ? "\n" : "");
        sitting->is_over = !board || !read_line(&line, &size);
        hp_free(board);
        if (!sitting->is_over)
            sitting_obey(sitting, line);
    }
    free(line);
}
