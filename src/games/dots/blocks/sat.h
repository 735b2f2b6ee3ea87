// Decides a plain TwoDots board that has the goal `collect` and no refill. It asks the SAT solver
// for one script for each block (see blocks.h), and for an order of the wipes that suits them all.
#ifndef HP_GAMES_DOTS_BLOCKS_SAT_H
#define HP_GAMES_DOTS_BLOCKS_SAT_H

#include "games/dots/dots.h"

// Offers a win or proves that there is none, either of which stops the run. If the method does not
// suit the puzzle, it returns and leaves the run going.
void dots_solve_by_blocks(const DotsSetup *setup, Run *run);

#endif
