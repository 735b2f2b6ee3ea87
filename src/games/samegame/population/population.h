// The population search, which makes many narrow beam searches ("sweeps") instead of one wide one.
//
// It keeps a population of lines, which are its *members*. Each comes from a *start*, which is a
// sweep of the whole board with a plan of its own. Then it *retries* the members over and over: it
// keeps an opening of a line and sweeps the rest anew, guided by that line. In a *crossover*, a
// second member, the *mate*, guides the sweep as well. A new line replaces only a worse one that
// follows the same plan, so different plans stay alive to the end. As the budget is spent, the
// sweeps widen and the retries gather on the best lines.
//
// All that is one *epoch*. Most searches have a single epoch, which takes the whole budget. A
// search that can stop as soon as a line is good enough has a series of ever longer ones, each with
// a new population.
//
// The other files of this folder are its parts, from the top down:
//
//     epoch            chooses the number of starts and the widths from the budget.
//     niches           holds the members, and chooses the one to retry.
//     sweep_job        draws the plan of one start or retry, and carries it out.
//     line_groups      finds the two largest groups of a line.
//
// The sweeps themselves are in ../sweep.
#ifndef HP_GAMES_SAMEGAME_POPULATION_POPULATION_H
#define HP_GAMES_SAMEGAME_POPULATION_POPULATION_H

#include "games/samegame/bitboard/bit_puzzle.h"
#include "search/run.h"

// Searches until the run stops. The puzzle must pass proxy_scoring_supports(). The exact search
// works beside it, and gets `proof_percent` of the nodes as in portfolio_solve(). If memory is
// short, it lowers the run's number of threads, and at worst it falls back on plain beams.
void population_solve(const BitPuzzle *puzzle, Run *run, unsigned proof_percent);

#endif
