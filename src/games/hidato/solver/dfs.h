// A depth-first search over the deductions, which can be paused.
#ifndef HP_GAMES_HIDATO_SOLVER_DFS_H
#define HP_GAMES_HIDATO_SOLVER_DFS_H

#include "games/hidato/solver/candidates.h"

// Start one as {.course = ..., .root = ...}. The root is at rest, with no contradiction.
typedef struct {
    const Course *course;
    const State *root;
    char *states;
    size_t depth, capacity;
    uint32_t *failures; // by slot
    bool begun;
} Branching;

// DECIDED_YES comes with the places of a solution, and each solution comes once. DECIDED_NO means
// that there are no more. UNDECIDED comes once the meter has passed `until` nodes, or if the budget
// or the memory ran out.
Decision branching_next(Branching *branching, Meter *meter, uint64_t until, const int32_t **places);
void branching_free(Branching *branching);

#endif
