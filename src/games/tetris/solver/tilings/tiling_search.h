// A search that finds tilings first, and their orders afterwards, for all queues at once.
//
// It goes in rounds, so that its answers do not depend on the number of threads. A fixed number of
// cursors share the tilings. In a round, each cursor is one job, and moves on by a fixed amount of
// work. The threads learn of each other's results only between rounds.
//
//     while ((jobs = tiling_search_begin_round(search)) > 0) {
//         threads_share(threads, jobs, tiling_search_do_job, search);
//         tiling_search_end_round(search);
//     }
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_TILING_SEARCH_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_TILING_SEARCH_H

#include "games/tetris/solver/tilings/tester.h"

// All that it points to must outlive the search.
typedef struct {
    const TetrisSetup *setup;
    const Area *area;         // Its placements are listed.
    MultisetTable *multisets; // It has the queues too. Unless `found` is given, it is narrowed.
    Run *run;
    unsigned threads;

    // ---- The results. Each may be NULL, and is brought up to date at the end of a round.
    // The queues that no tiling has served. If it is given, the tilings are perfect clears.
    QueueSet *unsolved;
    // Every tiling that serves a queue. Without it, the search skips what solves no new queue.
    TilingList *found;
    MoveList *win; // The first win in the latest round that has solved a queue.
    hp_error *fault;
} TilingTask;

typedef struct TilingSearch TilingSearch;

// Returns NULL if memory ran out.
TilingSearch *tiling_search_new(const TilingTask *task);
// The search may be NULL.
void tiling_search_free(TilingSearch *search);

// Returns the number of jobs, which is 0 once the search is complete or has failed.
size_t tiling_search_begin_round(TilingSearch *search);
// `context` is the search.
void tiling_search_do_job(void *context, unsigned worker, size_t job);
void tiling_search_end_round(TilingSearch *search);

// Returns about how many nodes the current round has.
uint64_t tiling_search_round_nodes(const TilingSearch *search);
// Returns true while the first rounds build the graph of tilings, which may take much memory.
bool tiling_search_is_building(const TilingSearch *search);
// Returns true if every tiling has been tried.
bool tiling_search_is_complete(const TilingSearch *search);

#endif
