// The search for a *perfect clear*, which leaves the board empty. `solve`, `count`, `odds` and
// `solutions` all go through it.
//
// The number of lines that a perfect clear takes fixes its number of pieces, and no piece may lock
// above those lines. So each number of lines is a search of its own. With `lines: N` there is only
// one. A caller goes through them like this:
//
//     while (perfect_clear_next_lines(&search)) {
//         if (perfect_clear_begin(&search))
//             perfect_clear_decide(&search);
//         perfect_clear_end(&search);
//     }
#ifndef HP_GAMES_TETRIS_SOLVER_PERFECT_CLEAR_H
#define HP_GAMES_TETRIS_SOLVER_PERFECT_CLEAR_H

#include "game/referee.h"
#include "games/tetris/solver/queue_graph.h"
#include "games/tetris/solver/queue_set.h"
#include "games/tetris/solver/tilings/area.h"

typedef struct {
    const TetrisSetup *setup;
    Meter *meter;
    Referee referee; // It stays at the start of the game.

    // ---- The caller may change these after perfect_clear_open.
    unsigned threads;
    unsigned saves; // As in QueueRules.

    // ---- For the current number of lines
    TetrisStack stack; // The stack at the start, with one row for each of those lines.
    size_t pieces;     // How many pieces fill the rest of those rows.
    StackRules rules;
    QueueGraph queues; // They are cut to what a clear can use.
    QueueSet unsolved;
    MoveList win;   // Moves that have solved a queue. They are the same for any number of threads.
    hp_error fault; // It is set if the referee refuses what a search has found, which is a bug.
} PerfectClearSearch;

// Returns false if memory ran out. Close the search even then.
bool perfect_clear_open(PerfectClearSearch *search, const TetrisSetup *setup, Meter *meter);
void perfect_clear_close(PerfectClearSearch *search);

static inline const TetrisPosition *perfect_clear_start(const PerfectClearSearch *search) {
    return search->referee.position;
}

// Returns true if this search can take the puzzle. Otherwise only the referee can.
bool perfect_clear_applies(const PerfectClearSearch *search);

// Moves on to the next number of lines that the queue is long enough for, and whose empty cells
// come in fours. Returns false if there is none.
bool perfect_clear_next_lines(PerfectClearSearch *search);

// Returns the rules for the queues of a clear that takes so many pieces.
QueueRules perfect_clear_queue_rules(const PerfectClearSearch *search, size_t pieces);

// Sets up the stack, the rules and the queues for those lines. Returns false if the memory or the
// budget ran out, or if there are more than MAX_QUEUES. Call perfect_clear_end even then.
bool perfect_clear_begin(PerfectClearSearch *search);
void perfect_clear_end(PerfectClearSearch *search);

// Opens the area of the cells that the clear must fill, and lists its placements. Its rows are
// those of the puzzle. Returns false if the memory or the budget ran out. Close the area even then.
bool perfect_clear_open_area(const PerfectClearSearch *search, Area *area);

// Looks for a win for each queue, and takes those that have one out of `unsolved`. Returns true if
// every queue is decided, so that those that are left have no win.
bool perfect_clear_decide(PerfectClearSearch *search);

// Returns the number of queues for which a win is known.
static inline uint64_t perfect_clear_count_solved(const PerfectClearSearch *search) {
    return (uint64_t)search->queues.count - search->unsolved.count;
}

#endif
