// Tells whether saving a game would replace an earlier one.
#ifndef HP_CLI_PLAY_SAVED_GAME_H
#define HP_CLI_PLAY_SAVED_GAME_H

#include <stdbool.h>

// Returns true if writing to `path` would replace a file that holds anything but games without
// moves.
bool may_hold_saved_game(const char *path);

#endif
