// Local search for boards with few clues, after the "negotiated congestion" of chip routers
// (McMurchie and Ebeling).
//
// The numbers always form an unbroken way through the clues, but may share cells. Since there are
// as many numbers as cells, a way with no shared cell is a solution. Each step lays a few numbers
// anew, along their cheapest way. Shared cells grow dearer and empty ones cheaper, so the prices
// come to slope from crowded parts of the board to thin ones, and the numbers follow.
#ifndef HP_GAMES_HIDATO_SOLVER_LOCAL_SEARCH_H
#define HP_GAMES_HIDATO_SOLVER_LOCAL_SEARCH_H

#include "games/hidato/solver/candidates.h"

typedef struct Rerouting Rerouting;

// The root is at rest, with no contradiction. NULL if memory ran out. Free it with memory_free.
Rerouting *rerouting_new(const Course *course, const State *root, Random random, Memory *memory);
// As branching_next, but it never says DECIDED_NO, and a solution may come again.
Decision rerouting_next(Rerouting *self, Meter *meter, uint64_t until, const int32_t **places);

#endif
