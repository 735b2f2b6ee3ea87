// Weaves the scripts of the blocks into one line of moves.
#ifndef HP_GAMES_DOTS_BLOCKS_SCHEDULE_H
#define HP_GAMES_DOTS_BLOCKS_SCHEDULE_H

#include "games/dots/blocks/split.h"

enum { NEVER_WIPED = -1 };

// `chosen` is by script, with at most one in a block. `times` is by colour, and must suit the
// scripts. False if memory ran out.
bool schedule_scripts(const Blocks *blocks, const Grid *grid, const bool *chosen,
                      const int64_t *times, MoveList *line);

#endif
