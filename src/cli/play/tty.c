#include "cli/play/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/signals.h"

enum { NOTHING = -2, CONTROL_D = 4, CONTROL_Z = 26 };

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

static bool is_dumb(void) {
    const char *terminal = getenv("TERM");
    return terminal && strcmp(terminal, "dumb") == 0;
}

hp_show_options screen_options(FILE *file) {
    struct winsize size = {0};
    ioctl(fileno(file), TIOCGWINSZ, &size);
    return (hp_show_options){.colour =
                                 !is_set("NO_COLOR") &&
                                 (is_set("CLICOLOR_FORCE") || (isatty(fileno(file)) && !is_dumb())),
                             .columns = size.ws_col,
                             .rows = size.ws_row};
}

// Ctrl-C stays a signal, so that it also ends a search for a hint. Ctrl-Z becomes a key, since the
// terminal must be put back first.
static void take_over(Screen *screen) {
    struct termios raw = screen->before;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    raw.c_cc[VSUSP] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;
    tcsetattr(fileno(screen->file), TCSANOW, &raw);
    fputs("\x1b[?1049h\x1b[?25l\x1b[?7l", screen->file);
}

static void give_back(Screen *screen) {
    fputs("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l", screen->file);
    fflush(screen->file);
    tcsetattr(fileno(screen->file), TCSANOW, &screen->before);
}

bool screen_open(Screen *screen) {
    // The puzzle may have come through standard input, and the moves may go to a file.
    const char *name = isatty(STDIN_FILENO) ? ttyname(STDIN_FILENO) : NULL;
    const int terminal = is_dumb() ? -1 : open(name ? name : "/dev/tty", O_RDWR | O_NOCTTY);
    if (terminal < 0)
        return false;
    screen->file = tcgetattr(terminal, &screen->before) == 0 ? fdopen(terminal, "w") : NULL;
    if (!screen->file) {
        close(terminal);
        return false;
    }
    setvbuf(screen->file, NULL, _IOFBF, 1 << 16);
    take_over(screen);
    return true;
}

void screen_close(Screen *screen) {
    give_back(screen);
    fclose(screen->file);
}

static int read_byte(const Screen *screen, int milliseconds) {
    struct pollfd waiting = {fileno(screen->file), POLLIN, 0};
    unsigned char byte = 0;
    if (poll(&waiting, 1, milliseconds) <= 0)
        return NOTHING;
    return read(waiting.fd, &byte, 1) == 1 ? byte : KEY_CLOSED;
}

static int read_sequence(const Screen *screen) {
    enum { PAUSE = 30 };
    const int opener = read_byte(screen, PAUSE);
    if (opener != '[' && opener != 'O')
        return KEY_ESCAPE;
    const int first = read_byte(screen, PAUSE);
    int last = first;
    while (last >= ' ' && last < '@')
        last = read_byte(screen, PAUSE);
    if (last >= 'A' && last <= 'D')
        return KEY_UP + last - 'A';
    return first == '5' ? KEY_PAGE_UP : first == '6' ? KEY_PAGE_DOWN : KEY_REDRAW;
}

int screen_read_key(Screen *screen) {
    enum { LOOK_MILLISECONDS = 100 };
    const hp_show_options size = screen_options(screen->file);
    fflush(screen->file);
    int key = NOTHING;
    while (key == NOTHING) {
        if (signals_interrupted())
            return KEY_CLOSED;
        const hp_show_options now = screen_options(screen->file);
        if (now.rows != size.rows || now.columns != size.columns)
            return KEY_REDRAW;
        key = read_byte(screen, LOOK_MILLISECONDS);
    }
    if (key == CONTROL_Z) {
        give_back(screen);
        kill(0, SIGTSTP);
        take_over(screen);
        return KEY_REDRAW;
    }
    return key == KEY_ESCAPE ? read_sequence(screen) : key == CONTROL_D ? KEY_CLOSED : key;
}
