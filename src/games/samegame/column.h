// Solves a SameGame board of one column exactly, in polynomial time. A board of one row is the same
// puzzle, if its empty columns close up.
//
// The column is cut into *segments*, which are its longest stretches of one colour. Let best(i, j,
// k) be the most that clearing the segments from i to j can bring, when k more tiles of segment i's
// colour are already *attached* to segment i. Either segment i goes now, with those tiles. Or it
// waits for a later segment m of its colour, while the segments between the two are cleared.
// docs/dev/solvers.md gives the recurrence in full, and why it is right.
#ifndef HP_GAMES_SAMEGAME_COLUMN_H
#define HP_GAMES_SAMEGAME_COLUMN_H

#include "games/samegame/samegame.h"

// Offers the best line and proves that it is the best, or proves that there is no win. It does
// nothing on any other board, under rules for which the recurrence is wrong, or if its table does
// not fit in memory.
void samegame_solve_column(const SameGameSetup *setup, Run *run);

#endif
