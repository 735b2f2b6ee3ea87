// The queues that a search plays all at once, and which of them it has solved. For `solve` and
// `count` there is just one queue, and for `odds` there are all those of the pattern.
//
// With hold, pieces can be played in some order from a queue exactly when the first d of that order
// are always among the queue's first d + 1. Without hold, they must be the queue's first d. Either
// way, all that matters at each step is the *piece counts*: how many of each piece have been
// played. We say that counts *suit* a queue if they pass this test. So the queues from which an
// order can be played are those that all its counts suit, which is an intersection of bit sets.
#ifndef HP_GAMES_TETRIS_SOLVER_QUEUES_H
#define HP_GAMES_TETRIS_SOLVER_QUEUES_H

#include "base/numeric.h"
#include "game/referee.h"
#include "games/tetris/tetris.h"
#include "search/table.h"

// A set of queues is an array of Queues.words of these, with one bit for each queue.
typedef uint64_t QueueBits;
enum { QUEUES_PER_WORD = 64, MAX_QUEUES = INT32_MAX - 1 };

// An index into Queues.counts.
typedef int32_t CountsId;
enum { ZERO_COUNTS = 0, NO_COUNTS = -1 };

// How many of each piece have been played, and what is known about that so far.
typedef struct {
    int32_t of_piece[PIECES], total;
    CountsId after[PIECES]; // The counts after one more piece, or ZERO_COUNTS until they are known.
    size_t first_suited;    // The counts suit no unsolved queue before this one.
    size_t first_containing; // No unsolved queue before this one contains all these pieces.
    QueueBits *suited;       // It is NULL until queues_suited_by needs it.
} PieceCounts;

typedef struct {
    const TetrisSetup *setup;
    Meter *meter;
    size_t pieces_in_win;

    // ---- The queues
    size_t count, length;
    size_t words;    // The number of words in a set of queues.
    uint8_t *pieces; // All the queues, one after another.
    QueueBits *unsolved;
    size_t unsolved_count;

    // ---- The piece counts that the searches have met. The array may move when it grows.
    PieceCounts *counts;
    size_t counts_used, counts_capacity;
    TranspositionTable counts_ids; // It gives the CountsId for a hash of PieceCounts.of_piece.

    // ---- The latest win that was recorded
    Referee referee;
    MoveList latest_win;
    uint8_t *latest_order;   // Its pieces, in the order of play.
    QueueBits *newly_solved; // The queues that it was the first to solve.

    // ---- Reasons to stop
    bool out_of_memory; // The searches set this too.
    hp_error fault;     // It is set if a recorded win turns out to be wrong, which is a bug.
} Queues;

// Returns how much of a queue can be used by a win of so many pieces.
static inline size_t queues_usable_length(const TetrisSetup *setup, size_t pieces_in_win) {
    return min_size(pieces_in_win + setup->has_hold, setup->queue_length);
}

// Lists the queues of the setup's pattern, cut to that length. Returns false if the memory or the
// budget ran out, or if there are more than MAX_QUEUES. Close the queues even then.
bool queues_open(Queues *queues, const TetrisSetup *setup, size_t pieces_in_win, Meter *meter);
void queues_close(Queues *queues);

static inline bool queues_is_unsolved(const Queues *queues, size_t queue) {
    assert(queue < queues->count);
    return queues->unsolved[queue / QUEUES_PER_WORD] >> queue % QUEUES_PER_WORD & 1;
}

// Returns true if some queue is unsolved, and there is no reason to stop.
static inline bool queues_need_work(const Queues *queues) {
    return queues->unsolved_count > 0 && !queues->out_of_memory && queues->fault.code == HP_OK &&
           !run_stopped(queues->meter->run);
}

// This is the slow part of queues_counts_after.
CountsId queues_find_counts_after(Queues *queues, CountsId id, Piece piece);

// Returns the counts that have one more of this piece, or NO_COUNTS if memory ran out.
static inline CountsId queues_counts_after(Queues *queues, CountsId id, Piece piece) {
    assert(id >= 0 && (size_t)id < queues->counts_used);
    const CountsId known = queues->counts[id].after[piece];
    return known != ZERO_COUNTS ? known : queues_find_counts_after(queues, id, piece);
}

// Moves `*queue` on to the first unsolved queue, from itself on, that has the counted pieces among
// its first `length`. Returns false if there is none.
bool queues_seek(Queues *queues, const PieceCounts *counts, size_t length, size_t *queue);

// Returns how many of a queue's first pieces the counted ones must be among, to suit it.
static inline size_t queues_suiting_length(const Queues *queues, const PieceCounts *counts) {
    return (size_t)counts->total + queues->setup->has_hold;
}

// Returns true if the counts suit some unsolved queue.
static inline bool queues_any_suited_by(Queues *queues, CountsId id) {
    PieceCounts *counts = &queues->counts[id];
    return counts->first_suited < queues->count &&
           (queues_is_unsolved(queues, counts->first_suited) ||
            queues_seek(queues, counts, queues_suiting_length(queues, counts),
                        &counts->first_suited));
}

// Returns true if some unsolved queue contains the counted pieces, at any of its places.
static inline bool queues_any_containing(Queues *queues, CountsId id) {
    PieceCounts *counts = &queues->counts[id];
    return counts->first_containing < queues->count &&
           (queues_is_unsolved(queues, counts->first_containing) ||
            queues_seek(queues, counts, queues->length, &counts->first_containing));
}

// Returns the set of the unsolved queues that the counts suit, or NULL if memory ran out. The set
// is made once, so it may also hold queues that have been solved since.
const QueueBits *queues_suited_by(Queues *queues, CountsId id);

// Replays a win of `pieces_in_win` poses on the referee, and marks each queue from which it can be
// played as solved.
void queues_record_win(Queues *queues, const Pose *poses);

#endif
