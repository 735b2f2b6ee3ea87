// Generates a level that a bot wins at a given rate.
#ifndef HP_PUZZLE_AIM_H
#define HP_PUZZLE_AIM_H

#include "puzzle/generate_request.h"
#include "puzzle/puzzle.h"

// Does what hp_generate does with the option "win-rate", into an empty puzzle.
bool puzzle_generate_for_win_rate(Puzzle *puzzle, const GenerateRequest *request,
                                  const Keys *options, hp_error *error);

#endif
