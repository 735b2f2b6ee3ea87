// Searches one block of a TwoDots board for its scripts.
//
// A *block* is a range of columns that no move can leave. Blocks affect each other only when a
// *square*, which here means any loop, *wipes* its colour off the whole board. To a block, a square
// in another block is an *outside wipe*. A *script* is one way for a block to play out: a series of
// its own squares, its own *paths*, which are the moves that are not loops, and outside wipes.
// blocks.h says how the scripts are put together.
#ifndef HP_GAMES_DOTS_BLOCKS_SCRIPTS_H
#define HP_GAMES_DOTS_BLOCKS_SCRIPTS_H

#include "games/dots/blocks/blocks.h"
#include "games/dots/paths.h"

// Adds the scripts of a block to `blocks`, and records their range in `block`. The block's colours
// must be listed, and its dots must stand in the rows from `bottom` to `top` - 1. Returns false if
// the block has too many ways to play out, or if the budget or memory ran out.
bool dots_find_scripts(DotsBlocks *blocks, DotsBlock *block, const DotsSetup *setup, int32_t bottom,
                       int32_t top, DotsPathFinder *paths, Meter *meter);

#endif
