#include "cli/play/ui.h"

#include <assert.h>
#include <ctype.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numeric.h"
#include "cli/signals.h"

enum {
    ROWS_OF_TEXT = 6, // The heading and the status take one row each, the message and the keys two.
    CELLS_PER_PAGE = 20,
    MAX_TYPED_BYTES = 4096,
};

// These erase the rest of the row, erase the rest of the screen, go to its top left corner, and
// draw a block that looks like a cursor.
#define ERASE_ROW "\x1b[K"
#define ERASE_BELOW "\x1b[J"
#define GO_TO_TOP "\x1b[H"
#define CURSOR "\x1b[7m \x1b[0m"

// The keys for the game's own gestures, such as turning a piece.
static const char BUTTON_KEYS[HP_BUTTONS] = {'z', 'x'};

typedef struct {
    PlaySession *play;
    Tty *tty;
    hp_session_state state; // The state as it was last fetched from the library.
    int32_t x, y;           // The cell that the pointer is on.
    bool is_typing;         // True while keys go into `typed`, and do not control the pointer.
    char typed[MAX_TYPED_BYTES];
} FullScreenUi;

typedef struct {
    char text[3 * HP_MESSAGE_SIZE];
} PlayMessage;

// The reply to a typed command wins over the library's own message.
static PlayMessage message_to_show(const PlaySession *play, const hp_session_state *state) {
    // At the end of a game on a proof's board, the meaning tells all that the message does.
    const bool is_refusal = state->phase == HP_PLAYING && state->message[0];
    PlayMessage shown;
    if (play->reply[0] || (state->meaning[0] && !is_refusal))
        snprintf(shown.text, sizeof shown.text, "%s",
                 play->reply[0] ? play->reply : state->meaning);
    else
        snprintf(shown.text, sizeof shown.text, "%s%s%s", state->headline,
                 state->headline[0] ? " " : "", state->message);
    return shown;
}

// Prints the status, and on a proof's board what the moves have decided.
static void print_status(FILE *file, const hp_session_state *state) {
    fputs(state->status, file);
    if (state->decided[0])
        fprintf(file, "; decided: %s", state->decided);
}

// ---- The full screen

// Wraps the text at blanks. It always takes `rows` rows, so that the board stays still.
static void print_wrapped(FILE *file, const char *text, size_t columns, int rows) {
    for (; rows > 0; rows--) {
        size_t length = strlen(text);
        if (length > columns && rows > 1) {
            length = columns;
            while (length > 1 && text[length] != ' ')
                length--;
        }
        fprintf(file, "%.*s" ERASE_ROW "\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void print_keys(const FullScreenUi *ui, FILE *file) {
    if (ui->is_typing) {
        fprintf(file, "Type %s." ERASE_ROW "\n> %s" CURSOR, TYPED_COMMANDS, ui->typed);
        return;
    }
    fputs("arrows move, space picks, enter plays", file);
    for (int button = 0; button < HP_BUTTONS; button++)
        if (ui->state.buttons[button])
            fprintf(file, ", %c %s", BUTTON_KEYS[button], ui->state.buttons[button]);
    if (ui->state.takes_numbers)
        fputs(", backspace erases", file);
    fputs(ERASE_ROW "\nu undo, r redo, h hint, s save, : type a move, q quit", file);
}

// Returns the display with the rows that the text leaves for the board.
static TtyDisplay board_display(FILE *file) {
    enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, MIN_ROWS = 3 };
    TtyDisplay display = tty_display(file);
    if (display.columns == 0)
        display.columns = USUAL_COLUMNS;
    if (display.rows == 0)
        display.rows = USUAL_ROWS;
    display.rows = max_size(display.rows, ROWS_OF_TEXT + MIN_ROWS) - ROWS_OF_TEXT;
    return display;
}

// Returns NULL after an error.
static char *show_board(PlaySession *play, TtyDisplay display) {
    CallOptions options = {0};
    add_display(&options, display);
    add_number(&options, "rows", display.rows);
    return hp_session_show(play->session, options.items, options.count, &play->error);
}

static void draw(FullScreenUi *ui) {
    PlaySession *play = ui->play;
    FILE *file = ui->tty->file;
    const TtyDisplay display = board_display(file);
    ui->state = *hp_session_get_state(play->session);
    char *board = show_board(play, display);
    play->is_over |= !board;
    fprintf(file, GO_TO_TOP "%s: %s" ERASE_ROW "\n", play->item->name, ui->state.heading);
    for (const char *row = board; row && *row; row += strcspn(row, "\n") + 1)
        fprintf(file, "%.*s" ERASE_ROW "\n", (int)strcspn(row, "\n"), row);
    hp_free(board);
    const PlayMessage message = message_to_show(play, &ui->state);
    print_status(file, &ui->state);
    fputs(ERASE_ROW "\n", file);
    // The names of a proof's colours matter more than its aim, which the heading gives too.
    char help[2 * HP_MESSAGE_SIZE];
    snprintf(help, sizeof help, "%s %s", ui->state.colours[0] ? ui->state.colours : ui->state.aim,
             ui->state.how_to_play);
    print_wrapped(file, message.text[0] ? message.text : help, display.columns - 1, 2);
    print_keys(ui, file);
    fputs(ERASE_BELOW, file);
}

static void move_pointer(FullScreenUi *ui, int32_t dx, int32_t dy) {
    ui->x = clamp_i32(ui->x + dx, 0, ui->state.width - 1);
    ui->y = clamp_i32(ui->y + dy, 0, ui->state.height - 1);
    play_session_input(ui->play, HP_POINT, ui->x, ui->y);
}

// Executes a typed command. If it suggests a move, the pointer goes there, since on a large board
// the move may be out of sight.
static void execute_typed(FullScreenUi *ui, const char *typed) {
    hp_event mark;
    play_session_execute(ui->play, typed);
    ui->state = *hp_session_get_state(ui->play->session);
    if (ui->state.suggests && hp_session_event_at(ui->play->session, HP_MARKS, 0, &mark))
        move_pointer(ui, mark.x - ui->x, mark.y - ui->y);
}

// Handles a key while a command is being typed.
static void type_key(FullScreenUi *ui, int key) {
    size_t length = strlen(ui->typed);
    if (key == '\n' || key == '\r' || key == KEY_ESCAPE) {
        ui->is_typing = false;
        if (key != KEY_ESCAPE)
            execute_typed(ui, ui->typed);
        length = 0;
    } else if (key == KEY_DELETE || key == '\b') {
        // The later bytes of a UTF-8 character start with the bits 10, and go with its first.
        while (length > 0 && (ui->typed[--length] & 0xC0) == 0x80)
            continue;
    } else if (key >= ' ' && key < KEY_UP && length + 1 < sizeof ui->typed) {
        ui->typed[length++] = (char)key;
    }
    ui->typed[length] = '\0';
}

static void start_typing(FullScreenUi *ui, const char *start) {
    ui->is_typing = true;
    snprintf(ui->typed, sizeof ui->typed, "%s", start);
}

// Enter plays the cells that are joined so far, or else the suggested move, or else it clicks.
static void press_enter(FullScreenUi *ui) {
    hp_gesture gesture = HP_CLICK;
    if (ui->state.pending_cells > 1)
        gesture = HP_CONFIRM;
    else if (ui->state.suggests)
        gesture = HP_REDO;
    play_session_input(ui->play, gesture, ui->x, ui->y);
}

static void press_arrow(FullScreenUi *ui, int key) {
    static const struct {
        int32_t dx, dy;
    } STEPS[] = {[KEY_UP] = {.dy = 1},
                 [KEY_DOWN] = {.dy = -1},
                 [KEY_RIGHT] = {.dx = 1},
                 [KEY_LEFT] = {.dx = -1},
                 [KEY_PAGE_UP] = {.dy = CELLS_PER_PAGE},
                 [KEY_PAGE_DOWN] = {.dy = -CELLS_PER_PAGE}};
    assert(key >= KEY_UP && key <= KEY_PAGE_DOWN);
    move_pointer(ui, STEPS[key].dx, STEPS[key].dy);
}

// Handles a key while no command is being typed.
static void press_key(FullScreenUi *ui, int key) {
    PlaySession *play = ui->play;
    const char *button = key < KEY_UP ? memchr(BUTTON_KEYS, key, sizeof BUTTON_KEYS) : NULL;
    play->reply[0] = '\0';
    if (key >= KEY_UP)
        press_arrow(ui, key);
    else if (key == ' ')
        play_session_input(play, HP_CLICK, ui->x, ui->y);
    else if (key == '\n' || key == '\r')
        press_enter(ui);
    else if (key == KEY_ESCAPE)
        play_session_input(play, HP_CANCEL, 0, 0);
    else if (key == KEY_DELETE || key == '\b')
        play_session_input(play, HP_ERASE, ui->x, ui->y);
    else if (button)
        play_session_input(play, HP_PRESS, (int32_t)(button - BUTTON_KEYS), 0);
    else if (key == 'u')
        execute_typed(ui, "undo");
    else if (key == 'r')
        execute_typed(ui, "redo");
    else if (key == 'h')
        execute_typed(ui, "hint");
    else if (key == 'q')
        play->is_over = true;
    else if (key == 's' && play->item->arguments->output)
        execute_typed(ui, "save");
    else if (key == 's')
        start_typing(ui, "save ");
    else if (key == ':')
        start_typing(ui, "");
    else if (isdigit(key) || isupper(key)) // A move or a number starts with such a key.
        start_typing(ui, (char[]){(char)key, '\0'});
    play_session_input(play, HP_POINT, ui->x, ui->y);
}

void ui_play_full_screen(PlaySession *play, Tty *tty) {
    FullScreenUi ui = {.play = play, .tty = tty};
    ui.state = *hp_session_get_state(play->session);
    move_pointer(&ui, ui.state.pointer.x, ui.state.pointer.y);
    while (!play->is_over) {
        draw(&ui);
        const int key = tty_read_key(tty);
        if (key == KEY_CLOSED)
            return;
        if (key == KEY_REDRAW)
            continue;
        if (ui.is_typing)
            type_key(&ui, key);
        else
            press_key(&ui, key);
    }
}

// ---- Typing alone

// Reads a line of standard input without its end, and returns false at the end of the input or
// after Ctrl-C. Ctrl-C does not interrupt a read, so this first waits for input with poll. Standard
// input must be unbuffered, or else poll would miss what is in the buffer.
static bool read_typed(char **typed, size_t *capacity) {
    enum { POLL_MILLISECONDS = 100 };
    while (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, POLL_MILLISECONDS) <= 0)
        if (signals_interrupted())
            return false;
    if (signals_interrupted() || getline(typed, capacity, stdin) < 0)
        return false;
    (*typed)[strcspn(*typed, "\r\n")] = '\0';
    return true;
}

void ui_play_by_typing(PlaySession *play) {
    const TtyDisplay display = tty_display(stderr);
    char *typed = NULL;
    size_t capacity = 0;
    hp_session_state state = *hp_session_get_state(play->session);
    setvbuf(stdin, NULL, _IONBF, 0);
    fprintf(stderr, "%s: %s\n%s%sType %s.\n", play->item->name, state.heading, state.colours,
            state.colours[0] ? "\n" : "", TYPED_COMMANDS);
    while (!play->is_over) {
        char *board = show_board(play, display);
        state = *hp_session_get_state(play->session);
        const PlayMessage message = message_to_show(play, &state);
        fputs(board ? board : "", stderr);
        print_status(stderr, &state);
        fprintf(stderr, "\n%s%s", message.text, message.text[0] ? "\n" : "");
        play->is_over = !board || !read_typed(&typed, &capacity);
        hp_free(board);
        if (!play->is_over)
            play_session_execute(play, typed);
    }
    free(typed);
}
