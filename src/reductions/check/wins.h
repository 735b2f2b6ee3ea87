// Collects different wins of one puzzle. A solver's wins tend to be alike, and to be the intended
// ones, whereas a cheat hides among the others. So most come from searches in a random order.
#ifndef HP_REDUCTIONS_CHECK_WINS_H
#define HP_REDUCTIONS_CHECK_WINS_H

#include "base/hash_index.h"
#include "puzzle/puzzle.h"

// Start one as {.puzzle = ..., .most = ...}. Two lines count as one if they have the same moves.
typedef struct {
    const Puzzle *puzzle;
    size_t most;
    MoveList *lines;
    size_t count, capacity;
    HashIndex keys;
} WinSet;

void win_set_free(WinSet *wins);
// Adds a win unless it is known. Returns true to ask the solver for another.
bool win_set_add_from_solver(WinSet *wins, const MoveList *line);
// Adds the wins of a short search, which stops early if the budget or the memory runs out.
void win_set_add_random(WinSet *wins, uint64_t seed, Meter *meter);

#endif
