// A depth-first search that drops piece after piece. It can search for many *queues* of pieces at
// once, as `odds` needs, and a queue is *solved* once a win is known for it. It takes stacks of any
// height, and can be paused. A *stack* here is always the filled cells of the board, and its
// `lines` are the rows that are still to be cleared.
//
// A position of the search is a stack with its *piece counts*, which say how many of each piece
// have been played. Counts *suit* a queue if those pieces could be the first to be played from it
// (see queues.h). A table remembers the positions that have been searched, and those from which
// some queue wins are also kept as a graph. When the search comes to one of them again by another
// order of pieces, that order may suit other queues. The graph then gives the rest of their wins
// without a search.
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
