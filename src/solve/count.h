// Counts a puzzle's solutions: move lists that end at their first win, unless its game says
// otherwise.
#ifndef HP_SOLVE_COUNT_H
#define HP_SOLVE_COUNT_H

#include "solve/solve.h"

typedef struct {
    uint64_t solutions; // at most the limit
    bool complete;
    MoveList examples[2]; // the first two, if the game counts by listing; the caller frees them
    size_t example_count;
    SolveResult spent; // only its seconds and nodes
} Count;

// It stops at `limit`, which is from 1 to INT64_MAX.
bool count_solutions(const Setup *setup, const Budget *budget, uint64_t limit, Count *count,
                     hp_error *error);

#endif
