// Decides a board of goals with no refill by asking the SAT solver for a script for each block (see
// blocks.h) and an order of the wipes that suits them all.
#ifndef HP_GAMES_DOTS_BLOCKS_SAT_H
#define HP_GAMES_DOTS_BLOCKS_SAT_H

#include "games/dots/dots.h"

// It stops the run if it can decide the board.
void dots_plan(const DotsSetup *setup, Run *run);

#endif
