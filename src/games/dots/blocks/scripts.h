// Searches one block for its scripts. Part of blocks.h.
#ifndef HP_GAMES_DOTS_BLOCKS_SCRIPTS_H
#define HP_GAMES_DOTS_BLOCKS_SCRIPTS_H

#include "games/dots/blocks/split.h"
#include "games/dots/paths.h"

// Adds the scripts of the last block, whose dots stand in the rows from `bottom` up to `top`.
bool scripts_find(Blocks *blocks, const DotsSetup *setup, int32_t bottom, int32_t top, Paths *paths,
                  Meter *meter);

#endif
