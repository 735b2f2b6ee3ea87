// Gives the bots the moves of paths.h, which has one move for each effect.
#ifndef HP_GAMES_DOTS_CHANCE_MOVE_SOURCE_H
#define HP_GAMES_DOTS_CHANCE_MOVE_SOURCE_H

#include "games/dots/dots.h"

// The game's ChanceOps.new_move_source.
MoveSource *dots_new_move_source(const Setup *setup, bool thorough, Memory *memory);

#endif
