// The smallest game, and the template for a new one. The board is a row of digits. A move takes a
// digit right of the last one taken, but not next to it, and scores it.
#ifndef HP_TESTS_TOY_GAME_H
#define HP_TESTS_TOY_GAME_H

#include "game/game.h"

extern const Game TOY_GAME;

#endif
