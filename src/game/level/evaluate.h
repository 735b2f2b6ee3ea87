// Guides the searches of `solve` on a level of any game.
#ifndef HP_GAME_LEVEL_EVALUATE_H
#define HP_GAME_LEVEL_EVALUATE_H

#include "game/game.h"

// Sets the bound and the estimate of a node that has its value. The bound holds whatever a move can
// do, and the estimate is the one that the bots use.
void level_evaluate(const Setup *setup, const void *position, Node *node);

#endif
