// One puzzle that a person is playing in `hardplay play`. The library's hp_session holds the game.
// This module adds the commands that can be typed, such as `hint` and `save`, and their replies.
#ifndef HP_CLI_PLAY_PLAY_SESSION_H
#define HP_CLI_PLAY_PLAY_SESSION_H

#include "cli/input/batch.h"
#include "cli/output/file_identity.h"
#include "hardplay/session.h"

#define TYPED_COMMANDS "a move, undo, redo, hint, restart, save FILE, quit"

typedef struct {
    const BatchItem *item;
    hp_session *session;
    char reply[HP_MESSAGE_SIZE + 200]; // The reply to the latest typed command, made printable.
    // The file that `save` may replace without asking: the last one that it wrote or asked about.
    FileIdentity save_target;
    bool is_over; // True once the person has quit, or after an error.
    hp_error error;
} PlaySession;

// Passes a gesture to the library. An error ends the session.
void play_session_input(PlaySession *play, hp_gesture gesture, int32_t x, int32_t y);
// `typed` is one of TYPED_COMMANDS, one of the game's own such as `hold`, or a number for a cell.
void play_session_execute(PlaySession *play, const char *typed);
// Prints the moves so far as the contents of an entry, which can be read back as a MOVES file.
void play_session_print(PlaySession *play, Output *output);

#endif
