// A search that finds tilings first, and their orders afterwards. It takes stacks of up to 64 cells
// in up to 8 lines, and can be paused.
//
// A *tiling* is a set of placements that covers the empty cells exactly. The search always covers
// the leftmost empty cell next, so it meets each tiling once, and not once for each order of its
// pieces. For each tiling, it then looks for the orders in which those pieces can lock, for all
// queues at once.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_H

#include "games/tetris/solver/queues.h"
#include "games/tetris/solver/stack.h"

typedef struct Tilings Tilings;

// The search records its wins in `queues`. Returns NULL if the stack is too large, or if memory ran
// out.
Tilings *tilings_new(Queues *queues, const StackRules *rules, TetrisStack start);
// The search may be NULL.
void tilings_free(Tilings *tilings);

// Searches on for about `nodes` nodes, while the queues need work. Returns true if nothing is left
// to search.
bool tilings_continue(Tilings *tilings, uint64_t nodes);

#endif
