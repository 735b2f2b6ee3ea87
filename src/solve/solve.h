// Runs a game's solver, and believes only what the referee confirms.
#ifndef HP_SOLVE_SOLVE_H
#define HP_SOLVE_SOLVE_H

#include "puzzle/puzzle.h"

typedef struct {
    hp_status status;
    int64_t score;  // with an answer
    MoveList moves; // the caller frees them
    double seconds;
    uint64_t nodes;
    bool complete; // the search was
} SolveResult;

static inline bool status_has_moves(hp_status status) {
    return status != HP_UNKNOWN && status != HP_UNSOLVABLE;
}

// Zero means what it means in hp_budget. The hooks are optional, and are called one at a time.
typedef struct {
    double seconds;
    uint64_t nodes;
    size_t memory_bytes;
    unsigned threads;
    uint64_t seed;
    hp_isa isa;
    const MoveList *start;
    bool lists_every_win; // with the solver's list_wins
    bool (*should_stop)(void *context, const SolveResult *so_far);
    // Sees each line that meets the goal; returns true to ask for others that are no better.
    bool (*on_solution)(void *context, const MoveList *line);
    void *context;
} Budget;

// The limits of the budget, with their defaults, as a run that has not begun. It sets the memory's
// limit.
Run run_within(const Budget *budget, Memory *memory);

// After a failure, `answer` still holds the best line found.
bool puzzle_solve(const Puzzle *puzzle, const Budget *budget, SolveResult *answer, hp_error *error);

#endif
