// Merges the chosen scripts of a TwoDots board's blocks into one line of moves. The blocks of
// several columns go first, in the order of their wipes. The blocks of one column follow.
#ifndef HP_GAMES_DOTS_BLOCKS_SCHEDULE_H
#define HP_GAMES_DOTS_BLOCKS_SCHEDULE_H

#include "games/dots/blocks/blocks.h"

enum { DOTS_NEVER_WIPED = -1 };

// Adds the moves to `line`, and returns false if memory ran out. `is_chosen` has an entry for each
// script, and at most one script of a block may be chosen. `wipe_times` has an entry for each
// colour. It is DOTS_NEVER_WIPED, or a number from 0 on that puts the wipes in an order which suits
// all the chosen scripts.
bool dots_schedule_scripts(const DotsBlocks *blocks, const Grid *grid, const bool *is_chosen,
                           const int64_t *wipe_times, MoveList *line);

#endif
