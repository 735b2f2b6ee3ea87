// What one thread needs to find the orders of tilings and the queues that they serve, and to have
// the referee confirm them.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_TESTER_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_TESTER_H

#include "games/tetris/solver/replayer.h"
#include "games/tetris/solver/tilings/served.h"
#include "games/tetris/solver/tilings/tiling_list.h"

// It must not move once it is open.
typedef struct {
    Meter meter;
    OrderGraph orders;
    Served served;
    Replayer replayer;
    bool must_clear; // True if each tiling is a perfect clear.
    Tiling in_order; // The tiling in the order that was confirmed last.
} TilingTester;

// Its work counts toward the run, unless that is NULL. Returns false if memory ran out. Close the
// tester even then, as one that is zeroed may be too.
bool tester_open(TilingTester *tester, const TetrisSetup *setup, const QueueGraph *queues,
                 Memory *memory, Run *run);
void tester_close(TilingTester *tester);

// Returns false once the memory or the budget has run out, or the referee has found a fault.
static inline bool tester_is_sound(const TilingTester *tester) {
    return !tester->orders.failed && tester->replayer.fault.code == HP_OK;
}

// Makes the tester's order graph that of this tiling alone. It works as order_graph_add does.
bool tester_load(TilingTester *tester, const Tiling *tiling, const MultisetTable *multisets);
// Does the same for all the tilings of one group of tiling_list_group.
void tester_load_group(TilingTester *tester, const TilingList *list, const IndexLists *groups,
                       size_t group, const MultisetTable *multisets);

// Has the referee make each move of the order graph, which holds one tiling of this area, or none.
void tester_confirm_every_move(TilingTester *tester, const Area *area);

// Finds an order that a served start allows, and has the referee confirm it. Moves that the referee
// has already made from the same board are not replayed for their own sake.
bool tester_confirm(TilingTester *tester, const ServedStart *start);

// Confirms the first queue that the loaded tiling serves, and returns its number, or else -1.
int64_t tester_confirm_first(TilingTester *tester);

// Confirms each queue of the set that the loaded tiling serves, and takes it out of the set.
void tester_solve_queues(TilingTester *tester, QueueSet *unsolved);

#endif
