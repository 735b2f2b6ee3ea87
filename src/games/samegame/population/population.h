// The tuned search: many narrow sweeps instead of one wide one.
//
// It starts a population of lines, each with a plan of its own. Then, over and over, it keeps the
// opening of a line and sweeps the rest anew, guided by that line and at times by a second, and
// accepts only gains. After each round the worse half of the lines is dropped and the sweeps widen.
// The last rounds go to the one line that is left.
#ifndef HP_GAMES_SAMEGAME_POPULATION_POPULATION_H
#define HP_GAMES_SAMEGAME_POPULATION_POPULATION_H

#include "games/samegame/bitboard/bit_puzzle.h"

// The options must pass proxy_scoring_supports. The exact search runs beside it, as in
// portfolio_solve.
void population_solve(const BitPuzzle *puzzle, Run *run, unsigned proof_percent);

#endif
