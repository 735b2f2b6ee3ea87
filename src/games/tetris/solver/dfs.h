// A depth-first search that drops piece after piece, for all queues at once. It takes stacks of any
// height, and can be paused.
//
// A position of the search is a stack with its piece counts, and a table remembers those that have
// been searched. The positions from which some queue wins are also kept as a graph. When the search
// comes to one of them again by another order of pieces, that order may suit other queues. The
// graph then gives the rest of their wins without a search.
#ifndef HP_GAMES_TETRIS_SOLVER_DFS_H
#define HP_GAMES_TETRIS_SOLVER_DFS_H

#include "games/tetris/solver/queues.h"
#include "games/tetris/solver/stack.h"

typedef struct TetrisDfs TetrisDfs;

// If `count_limit` is 0, the search records wins in `queues` until all are solved. Otherwise there
// must be just one queue. The search then counts its winning series of moves up to that limit, and
// records none of them. Returns NULL if memory ran out.
TetrisDfs *tetris_dfs_new(Queues *queues, const StackRules *rules, TetrisStack start,
                          uint64_t count_limit);
// The search may be NULL.
void tetris_dfs_free(TetrisDfs *dfs);

// Searches on for about `nodes` nodes, while the queues need work. Returns true if nothing is left
// to search.
bool tetris_dfs_continue(TetrisDfs *dfs, uint64_t nodes);
// Returns how many wins have been counted.
uint64_t tetris_dfs_count(const TetrisDfs *dfs);

#endif
