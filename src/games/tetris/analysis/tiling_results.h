// The solutions or the setups of a puzzle, as shared code gets them.
#ifndef HP_GAMES_TETRIS_ANALYSIS_TILING_RESULTS_H
#define HP_GAMES_TETRIS_ANALYSIS_TILING_RESULTS_H

#include "base/index_lists.h"
#include "games/tetris/analysis/question.h"
#include "games/tetris/solver/tilings/tiling_search.h"

typedef struct {
    SolutionList list;
    Memory *memory;
    BoardCopy board; // The puzzle as it is played, without the marks of a shape.
    QueueGraph queues;
    MultisetTable multisets;
    Area area;
    TilingList tilings;
    // Of setups, that list has one tiling for each picture. These are all of them, and their
    // groups.
    TilingList alike;
    IndexLists pictures;
    bool lacks_solutions; // True if the budget ended before all were known.
    int64_t *together;    // For a minimal set, it has Solution.together. It may be NULL.

    // ---- For reading the list, which no budget limits
    TilingTester reader;
    uint8_t *example; // It has room for a queue.
} TilingResults;

// Returns an empty list, or NULL with an error.
TilingResults *tiling_results_new(Memory *memory, hp_error *error);

// Lists the tilings that serve a queue, and sorts them. The board, the queues, the multisets and
// the area must be open. `unsolved` is as in a TilingTask. It leaves the time to print `limit`
// tilings, or all if that is 0. Returns false after a fault.
bool tiling_results_search(TilingResults *results, QueueSet *unsolved, size_t limit, Run *run,
                           hp_error *error);

// Returns the list, of which only `limit` are listed unless that is 0. If `is_sound` is false, or
// if memory runs out, it frees the results and returns NULL.
SolutionList *tiling_results_finish(TilingResults *results, size_t limit, bool is_sound,
                                    hp_error *error);

Multiset tiling_pieces(const Tiling *tiling);

// Calls `do_job` for each job on all the run's threads, each with a tester of its own. It stops if
// a job fails. Returns true if all were done.
typedef bool TesterJob(void *context, TilingTester *tester, size_t job);
bool tiling_results_share(const TilingResults *results, size_t job_count, TesterJob *do_job,
                          void *context, Run *run);

// Opens, for each of the first `count` tilings, the list of the queues that it serves. The run may
// be NULL for no budget. Returns false if the memory or the budget ran out. Close the lists even
// then.
bool tiling_results_list_queues(const TilingResults *results, size_t count, IndexLists *lists,
                                Run *run);

#endif
