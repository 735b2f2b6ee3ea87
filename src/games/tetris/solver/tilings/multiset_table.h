// The multisets of pieces that a tiling, or a part of one, may have.
//
// With hold, pieces can be played in some order from a queue exactly when the first d of that order
// are always among the queue's first d + 1. Without hold, they must be the queue's first d. A
// multiset *suits* a queue if it passes this test. The table has the multisets of a whole tiling
// that suit some queue, and all their parts.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_MULTISET_TABLE_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_MULTISET_TABLE_H

#include "base/hash_index.h"
#include "games/tetris/solver/queue_graph.h"
#include "games/tetris/solver/queue_set.h"
#include "games/tetris/solver/tilings/area.h"

typedef uint32_t MultisetId;
enum { NO_MULTISET = 0 }; // Its entry has no pieces, and is never wanted.

typedef struct {
    Multiset pieces;
    MultisetId with[PIECES], without[PIECES]; // It has one more or one fewer of that piece.
    bool suits;                               // True if it suits a queue that is still of interest.
    bool is_wanted; // True if it is part of a whole tiling's multiset that does.
} MultisetEntry;

typedef struct {
    const QueueGraph *queues;
    size_t fewest_pieces, most_pieces; // These are the sizes of a whole tiling.
    MultisetEntry *entries;            // The largest come first.
    size_t count, capacity;
    // The multisets of each size have consecutive ids.
    MultisetId first_of_size[AREA_MOST_PIECES + 1], count_of_size[AREA_MOST_PIECES + 1];
    MultisetId empty; // It is NO_MULTISET if no tiling can suit any queue.
    HashIndex ids;
} MultisetTable;

// Returns false if the memory or the budget ran out. Close the table even then.
bool multiset_table_open(MultisetTable *table, const QueueGraph *queues, size_t fewest_pieces,
                         size_t most_pieces, Meter *meter);
void multiset_table_close(MultisetTable *table);

// Says that only these queues are still of interest. It does nothing if memory or time runs out.
void multiset_table_narrow(MultisetTable *table, const QueueSet *queues, Meter *meter);

#endif
