// The terminal: what it can show, and for `play`, the whole screen and single keys.
#ifndef HP_CLI_PLAY_TTY_H
#define HP_CLI_PLAY_TTY_H

#include <stdio.h>
#include <termios.h>

#include "hardplay_unstable.h"

// The colour and size to draw with on this file.
hp_show_options screen_options(FILE *file);

typedef struct {
    FILE *file;
    struct termios before;
} Screen;

// Other keys are their bytes.
enum {
    KEY_CLOSED = -1, // by Ctrl-C, or because the terminal is gone
    KEY_ESCAPE = 27,
    KEY_UP = 256,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_REDRAW,
};

// False if there is no terminal that can do it.
bool screen_open(Screen *screen);
// Leaves the terminal as it was found.
void screen_close(Screen *screen);
int screen_read_key(Screen *screen);

#endif
