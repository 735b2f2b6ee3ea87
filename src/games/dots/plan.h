// Decides a board of goals with no refill by asking the SAT solver for a script for each block (see
// blocks.h) and an order of the wipes that suits them all.
#ifndef HP_DOTS_PLAN_H
#define HP_DOTS_PLAN_H

#include "games/dots/dots.h"

// It stops the run if it can decide the board.
void dots_plan(const DotsSetup *setup, Run *run);

#endif
