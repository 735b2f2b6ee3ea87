// The questions that players ask about a pattern of queues. These are parts of the game's Solver,
// and game/game.h gives their contracts.
#ifndef HP_GAMES_TETRIS_ANALYSIS_ANALYSIS_H
#define HP_GAMES_TETRIS_ANALYSIS_ANALYSIS_H

#include "game/game.h"

bool tetris_odds(const Setup *base, const Keys *options, Meter *meter, Odds *odds, hp_error *error);
FindSolutions tetris_solutions;
FindSolutions tetris_setups;
bool tetris_cover(Cover *cover, Meter *meter, hp_error *error);

#endif
