// Cuts a TwoDots board into the blocks that blocks.h describes.
#ifndef HP_GAMES_DOTS_BLOCKS_SPLIT_H
#define HP_GAMES_DOTS_BLOCKS_SPLIT_H

#include "games/dots/blocks/blocks.h"

// Fills in the blocks of a board that has no refill, with their scripts. Any script that is left
// out is no better than a listed one, or than doing nothing. A block with no scripts is left out
// too.
//
// Returns false if the board is a single block, if a block has too many ways to play out, or if the
// budget or memory ran out. Free the blocks even then.
bool dots_split_into_blocks(DotsBlocks *blocks, const DotsSetup *setup, Meter *meter);

#endif
