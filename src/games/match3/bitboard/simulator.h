// Match-three's bitboard as a simulator for the bots.
#ifndef HP_GAMES_MATCH3_BITBOARD_SIMULATOR_H
#define HP_GAMES_MATCH3_BITBOARD_SIMULATOR_H

#include "games/match3/match3.h"

// The game's ChanceOps.new_simulator. It takes the plain rules, with the goal `collect` too. It
// leaves out shuffles, and so shuns a board that would need one.
Simulator *match3_new_simulator(const Setup *setup, hp_isa isa, Memory *memory);

#endif
