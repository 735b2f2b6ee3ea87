// A board of one column, or of one row that closes up, solved exactly in polynomial time.
// docs/dev/solvers.md gives the recurrence, and why it is right.
#ifndef HP_SAMEGAME_COLUMN_H
#define HP_SAMEGAME_COLUMN_H

#include "games/samegame/samegame.h"

// Offers the best line and proves it. It does nothing on other boards, under rules for which the
// recurrence is wrong, or if its table does not fit in memory.
void column_solve(const SameGameSetup *setup, Run *run);

#endif
