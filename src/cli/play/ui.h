// The two user interfaces of `hardplay play`. Each returns when the session is over, or after
// Ctrl-C or the end of the input.
#ifndef HP_CLI_PLAY_UI_H
#define HP_CLI_PLAY_UI_H

#include "cli/play/play_session.h"
#include "cli/play/tty.h"

// Draws the board on the whole screen, with a pointer that single keys control.
void ui_play_full_screen(PlaySession *play, Tty *tty);
// Reads one typed command from each line of standard input, and prints the board to standard error
// after each. This suits scripts, screen readers and dumb terminals.
void ui_play_by_typing(PlaySession *play);

#endif
