// Generates a level that a bot wins at a given rate.
#ifndef HP_PUZZLE_AIM_H
#define HP_PUZZLE_AIM_H

#include "puzzle/puzzle.h"
#include "unstable/generate.h"

// Does what hp_generate_for_win_rate does, into an empty puzzle.
bool puzzle_generate_for_win_rate(Puzzle *puzzle, const hp_generate_request *request,
                                  const Keys *options, hp_error *error);

#endif
