#include "cli/play/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/signals.h"

enum { NO_BYTE = -2, CONTROL_D = 4, CONTROL_Z = 26 };

// The first switches to the alternate screen, hides the cursor and stops long rows from wrapping.
// The second resets the colours and undoes all that.
static const char ENTER_FULL_SCREEN[] = "\x1b[?1049h\x1b[?25l\x1b[?7l";
static const char LEAVE_FULL_SCREEN[] = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

static bool is_dumb(void) {
    const char *terminal = getenv("TERM");
    return terminal && strcmp(terminal, "dumb") == 0;
}

static bool wants_colour(FILE *file) {
    if (is_set("NO_COLOR"))
        return false;
    return is_set("CLICOLOR_FORCE") || (isatty(fileno(file)) && !is_dumb());
}

TtyDisplay tty_display(FILE *file) {
    struct winsize size = {0};
    ioctl(fileno(file), TIOCGWINSZ, &size);
    return (TtyDisplay){.colour = wants_colour(file), .columns = size.ws_col, .rows = size.ws_row};
}

void add_display(CallOptions *options, TtyDisplay display) {
    add_switch(options, "colour", display.colour);
    add_number(options, "columns", display.columns);
}

// Makes keys arrive one by one, without an echo. Ctrl-C stays a signal, so that it also ends the
// search for a hint. Ctrl-Z becomes a key, because the terminal must be restored before suspending.
static void enter_full_screen(Tty *tty) {
    struct termios raw = tty->before;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    raw.c_cc[VSUSP] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;
    tcsetattr(fileno(tty->file), TCSANOW, &raw);
    fputs(ENTER_FULL_SCREEN, tty->file);
}

static void leave_full_screen(Tty *tty) {
    fputs(LEAVE_FULL_SCREEN, tty->file);
    fflush(tty->file);
    tcsetattr(fileno(tty->file), TCSANOW, &tty->before);
}

bool tty_open(Tty *tty) {
    // The terminal is opened by name, because the standard streams may be pipes or files.
    const char *name = isatty(STDIN_FILENO) ? ttyname(STDIN_FILENO) : NULL;
    const int terminal = is_dumb() ? -1 : open(name ? name : "/dev/tty", O_RDWR | O_NOCTTY);
    if (terminal < 0)
        return false;
    tty->file = tcgetattr(terminal, &tty->before) == 0 ? fdopen(terminal, "w") : NULL;
    if (!tty->file) {
        close(terminal);
        return false;
    }
    // A buffer that holds a whole screen keeps it from flickering.
    setvbuf(tty->file, NULL, _IOFBF, 1 << 16);
    enter_full_screen(tty);
    return true;
}

void tty_close(Tty *tty) {
    leave_full_screen(tty);
    fclose(tty->file);
}

// Returns the byte, KEY_CLOSED, or NO_BYTE if no byte comes in time.
static int read_byte(const Tty *tty, int milliseconds) {
    struct pollfd waiting = {.fd = fileno(tty->file), .events = POLLIN};
    unsigned char byte = 0;
    if (poll(&waiting, 1, milliseconds) <= 0)
        return NO_BYTE;
    return read(waiting.fd, &byte, 1) == 1 ? byte : KEY_CLOSED;
}

// Reads what follows an escape byte. A special key goes on with [ or O, any parameters, and a final
// byte from @ up: an arrow is ESC [ A, and Page Up is ESC [ 5 ~. Those bytes come at once, so after
// a pause it was the Escape key itself.
static int read_escape_sequence(const Tty *tty) {
    enum { PAUSE_MILLISECONDS = 30 };
    const int opener = read_byte(tty, PAUSE_MILLISECONDS);
    if (opener != '[' && opener != 'O')
        return KEY_ESCAPE;
    const int first = read_byte(tty, PAUSE_MILLISECONDS);
    int last = first;
    while (last >= ' ' && last < '@')
        last = read_byte(tty, PAUSE_MILLISECONDS);
    if (last >= 'A' && last <= 'D')
        return KEY_UP + last - 'A';
    if (first == '5')
        return KEY_PAGE_UP;
    return first == '6' ? KEY_PAGE_DOWN : KEY_REDRAW;
}

int tty_read_key(Tty *tty) {
    enum { POLL_MILLISECONDS = 100 };
    const TtyDisplay size = tty_display(tty->file);
    fflush(tty->file);
    int key = NO_BYTE;
    // The wait is cut into pieces, so that Ctrl-C and a change of size are noticed.
    while (key == NO_BYTE) {
        if (signals_interrupted())
            return KEY_CLOSED;
        const TtyDisplay now = tty_display(tty->file);
        if (now.rows != size.rows || now.columns != size.columns)
            return KEY_REDRAW;
        key = read_byte(tty, POLL_MILLISECONDS);
    }
    if (key == CONTROL_Z) {
        leave_full_screen(tty);
        kill(0, SIGTSTP);
        enter_full_screen(tty);
        return KEY_REDRAW;
    }
    if (key == CONTROL_D)
        return KEY_CLOSED;
    return key == KEY_ESCAPE ? read_escape_sequence(tty) : key;
}
