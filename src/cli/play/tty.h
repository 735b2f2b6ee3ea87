// The terminal. This module finds its size and whether it shows colour. For `play`, it also takes
// the whole screen, and reads single keys.
#ifndef HP_CLI_PLAY_TTY_H
#define HP_CLI_PLAY_TTY_H

#include <stdio.h>
#include <termios.h>

#include "cli/call_options.h"

typedef struct {
    bool colour;          // True if pictures are to be in colour.
    size_t columns, rows; // They are 0 unless the file is a terminal.
} TtyDisplay;

TtyDisplay tty_display(FILE *file);
// Adds the options of hp_show that suit the display.
void add_display(CallOptions *options, TtyDisplay display);

typedef struct {
    FILE *file;
    struct termios before; // The settings to restore.
} Tty;

// Any other key is given as its byte.
enum {
    KEY_CLOSED = -1, // Ctrl-C or Ctrl-D was pressed, or the terminal is gone.
    KEY_ESCAPE = 27,
    KEY_DELETE = 127,
    // The four arrows are in the order of their escape sequences, which end in A to D.
    KEY_UP = 256,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_REDRAW, // There is no key to handle, but the screen may have to be drawn again.
};

// Takes the whole screen. It returns false if there is no terminal, or only a dumb one.
bool tty_open(Tty *tty);
// Leaves the terminal as it was found.
void tty_close(Tty *tty);
// Shows what has been printed, and waits for a key.
int tty_read_key(Tty *tty);

#endif
