// Counts the solutions of a puzzle. A solution is a list of moves that ends at its first win,
// unless the game has a Solver.list_wins, which then says what the solutions are.
#ifndef HP_SOLVE_COUNT_H
#define HP_SOLVE_COUNT_H

#include "solve/solve.h"

#define MAX_COUNT INT64_MAX

typedef struct {
    uint64_t solutions;           // It never exceeds the limit.
    bool complete;                // True if there are no other solutions.
    bool reached_limit;           // True if counting stopped at the caller's limit.
    bool overflowed;              // True if there was no limit, and counting stopped at MAX_COUNT.
    char reason[HP_MESSAGE_SIZE]; // As in hp_count_result.
    // The first two solutions, if the game lists its wins. The caller frees them.
    MoveList examples[2];
    size_t example_count;
    SolveResult spent; // Only its seconds and nodes have a meaning.
} SolutionCount;

// Counting stops at `limit`, which is at most MAX_COUNT, or 0 for none. Reaching the budget's limit
// on memory is no error, and only leaves the count incomplete. After an error there are no examples
// to free.
bool count_solutions(const Setup *setup, const Budget *budget, uint64_t limit, SolutionCount *count,
                     hp_error *error);

#endif
