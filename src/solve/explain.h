// Hints: the steps from a game in progress to a win, or else the move at which it went wrong.
#ifndef HP_SOLVE_EXPLAIN_H
#define HP_SOLVE_EXPLAIN_H

#include "solve/solve.h"

typedef struct {
    SolveResult result; // It holds no moves, since those went to the sink of steps.
    // If the status is `unsolvable`, this is the first played move that is illegal or leaves no
    // win, from 1. It is 0 if the puzzle had no solution from the start.
    size_t wrong_move;
    char reason[HP_MESSAGE_SIZE];  // Why the status is `unsolvable`.
    char message[HP_MESSAGE_SIZE]; // What to tell the player, as in hp_explanation.
} Explanation;

// `keys` are those that the setup was read from. No solver sees them.
//
// The budget's starting line holds the moves that were played. A game with no Solver.explain gives
// the moves of the best line that a search finds. If `steps` is NULL, only a wrong move is looked
// for.
bool explain_puzzle(const Setup *setup, const Keys *keys, const Budget *budget, StepSink *steps,
                    Explanation *explanation, hp_error *error);

#endif
