// Plays piece after piece, for all queues at once, and remembers each stack that it has been
// through.
#ifndef HP_GAMES_TETRIS_SOLVER_DFS_H
#define HP_GAMES_TETRIS_SOLVER_DFS_H

#include "games/tetris/solver/queues.h"
#include "games/tetris/solver/stack.h"

typedef struct Descent Descent;

// With a `limit` above 0 it counts the plays of the one queue up to that, and claims none. NULL if
// memory ran out.
Descent *descent_new(Queues *queues, const Dropper *dropper, Stack start, uint64_t limit);
void descent_free(Descent *self);

// Goes on for about `nodes`. Returns whether the search is complete.
bool descent_continue(Descent *self, uint64_t nodes);
uint64_t descent_count(const Descent *self);

#endif
