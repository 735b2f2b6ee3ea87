// The way on from a game in progress, step by step; or the move at which it went wrong.
#ifndef HP_SOLVE_EXPLAIN_H
#define HP_SOLVE_EXPLAIN_H

#include "solve/solve.h"

typedef struct {
    SolveResult answer; // with no moves: those went to the teacher
    size_t wrong_move;  // the first of the budget's starting line that leaves no win, from 1; or 0
    char reason[HP_MESSAGE_SIZE];
} Explanation;

// A game with no deductions of its own gives the moves of a solve, with that as their reason.
bool puzzle_explain(const Puzzle *puzzle, const Budget *budget, StepSink *steps,
                    Explanation *explanation, hp_error *error);

#endif
