// The two ways to play in a terminal.
#ifndef HP_CLI_PLAY_UI_H
#define HP_CLI_PLAY_UI_H

#include "cli/play/play_session.h"
#include "cli/play/tty.h"

// With a pointer and single keys.
void console_play_on_screen(Sitting *sitting, Screen *screen);
// With an order on each line of standard input, for scripts, screen readers and dumb terminals.
void console_play_by_lines(Sitting *sitting);

#endif
