// Tilings first, orders afterwards. It covers the empty cells with patches from the left, which
// meets each set of pieces once and not in every order. For each tiling it then looks for orders in
// which the pieces can lock, for all queues at once.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_H

#include "games/tetris/solver/queues.h"
#include "games/tetris/solver/stack.h"

typedef struct Tilings Tilings;

// NULL if the stack is too large, or memory ran out.
Tilings *tilings_new(Queues *queues, const Dropper *dropper, Stack start);
void tilings_free(Tilings *self);

// As descent_continue.
bool tilings_continue(Tilings *self, uint64_t nodes);

#endif
