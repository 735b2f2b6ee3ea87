// The queues that a depth-first search plays all at once, and which of them it has solved. For
// `solve` and `count` there is just one queue. For `odds` there is a range of the pattern's.
//
// With hold, pieces can be played in some order from a queue exactly when the first d of that order
// are always among the queue's first d + 1. Without hold, they must be the queue's first d. Either
// way, all that matters at each step is the *piece counts*: how many of each piece have been
// played. We say that counts *suit* a queue if they pass this test. So the queues from which an
// order can be played are those that all its counts suit, which is an intersection of bit sets.
#ifndef HP_GAMES_TETRIS_SOLVER_QUEUES_H
#define HP_GAMES_TETRIS_SOLVER_QUEUES_H

#include "base/numeric.h"
#include "games/tetris/solver/queue_set.h"
#include "games/tetris/solver/replayer.h"
#include "search/table.h"

// An index into Queues.counts.
typedef int32_t CountsId;
enum { ZERO_COUNTS = 0, NO_COUNTS = -1 };

// How many of each piece have been played, and what is known about that so far.
typedef struct {
    int32_t of_piece[PIECES], total;
    CountsId after[PIECES]; // The counts after one more piece, or ZERO_COUNTS until they are known.
    size_t first_suited;    // The counts suit no unsolved queue before this one.
    QueueBits *suited;      // It is NULL until queues_suited_by needs it.
} PieceCounts;

// The part of a search that one thread takes on.
typedef struct {
    const TetrisSetup *setup;
    const QueueGraph *graph;
    size_t first, count; // These are the numbers of its queues. `first` is at the start of a word.
    size_t pieces_in_win;
    size_t most_bytes; // Its tables stay well within this.
} QueueRange;

// It must not move once it is open.
typedef struct {
    QueueRange range;
    Meter *meter;

    // ---- The queues, which are numbered from 0 here
    size_t length;
    uint8_t *pieces; // All the queues, one after another.
    QueueSet unsolved;

    // ---- The piece counts that the search has met. The array may move when it grows.
    PieceCounts *counts;
    size_t counts_used, counts_capacity;
    TranspositionTable counts_ids; // It gives the CountsId for a hash of PieceCounts.of_piece.

    Replayer replayer;       // It has the latest win that was recorded.
    QueueBits *newly_solved; // The queues that this win was the first to solve.
    bool out_of_memory;      // The search sets this too.
} Queues;

// Returns false if the memory or the budget ran out. Close the queues even then.
bool queues_open(Queues *queues, QueueRange range, Meter *meter);
void queues_close(Queues *queues);

// Returns true if some queue is unsolved, and there is no reason to stop.
static inline bool queues_need_work(const Queues *queues) {
    return queues->unsolved.count > 0 && !queues->out_of_memory &&
           queues->replayer.fault.code == HP_OK && !run_stopped(queues->meter->run);
}

// This is the slow part of queues_counts_after.
CountsId queues_find_counts_after(Queues *queues, CountsId id, Piece piece);

// Returns the counts that have one more of this piece, or NO_COUNTS if memory ran out.
static inline CountsId queues_counts_after(Queues *queues, CountsId id, Piece piece) {
    assert(id >= 0 && (size_t)id < queues->counts_used);
    const CountsId known = queues->counts[id].after[piece];
    return known != ZERO_COUNTS ? known : queues_find_counts_after(queues, id, piece);
}

// Moves `*queue` on to the first unsolved queue, from itself on, that the counts suit. Returns
// false if there is none.
bool queues_seek(Queues *queues, const PieceCounts *counts, size_t *queue);

// Returns true if the counts suit some unsolved queue.
static inline bool queues_any_suited_by(Queues *queues, CountsId id) {
    PieceCounts *counts = &queues->counts[id];
    return counts->first_suited < queues->range.count &&
           (queue_set_has(&queues->unsolved, counts->first_suited) ||
            queues_seek(queues, counts, &counts->first_suited));
}

// Returns the set of the unsolved queues that the counts suit, or NULL if memory ran out. The set
// is made once, so it may also hold queues that have been solved since.
const QueueBits *queues_suited_by(Queues *queues, CountsId id);

// Replays a win of `pieces_in_win` poses on the referee, and marks each queue from which it can be
// played as solved.
void queues_record_win(Queues *queues, const Pose *poses);

#endif
