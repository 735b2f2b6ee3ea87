// What a caller allows a search to spend, and what the search reports back.
#ifndef HP_SEARCH_BUDGET_H
#define HP_SEARCH_BUDGET_H

#include "search/run.h"

typedef struct {
    hp_status status;
    int64_t score;  // It has a meaning only if the status comes with moves.
    MoveList moves; // The caller frees them.
    double seconds;
    uint64_t nodes;
    bool complete;         // True if the search covered every line.
    bool met_memory_limit; // True if an allocation was refused because of the budget's limit.
} SolveResult;

static inline bool status_has_moves(hp_status status) {
    return status != HP_UNKNOWN && status != HP_UNSOLVABLE;
}

// The library's own form of hp_budget. A field that is zero has the same default as there.
typedef struct {
    double seconds;
    uint64_t nodes;
    size_t memory_bytes;
    unsigned threads;
    uint64_t seed;
    hp_isa isa;
    const MoveList *start;

    // Both callbacks are optional, and no two calls overlap.
    bool (*should_stop)(void *context, const SolveResult *so_far);
    // Sees each line that meets the goal. It returns true to ask for lines that are no better.
    bool (*on_solution)(void *context, const MoveList *line);
    void *context;
} Budget;

// Returns a run that has the budget's limits, with the defaults filled in, and has not begun. It
// also sets the limit of `memory`, from which the run will allocate.
Run run_within(const Budget *budget, Memory *memory);

// Refuses a time that is not a positive number, and an instruction set that the processor lacks.
bool budget_check(const Budget *budget, hp_error *error);

// These return a run that has not begun, for a part of the work that the meter watches. It stops
// when the meter's run does. The first has no limits of its own, and the second has a share, from 0
// to 1, of what is left. Afterwards, spend the part's nodes on the meter.
Run run_inside(Meter *meter);
Run run_part_of(Meter *meter, double share);

// A run with its own memory, for work that spends a budget and offers no lines, such as counting.
// It must not move once it has begun.
typedef struct {
    const Budget *budget;
    Memory memory;
    Run run;
} BudgetedRun;

// Starts the clock. The budget's should_stop will be shown the result of budgeted_run_spent.
void budgeted_run_begin(BudgetedRun *budgeted, const Budget *budget);
// Returns a result that holds only the seconds and the nodes spent so far.
SolveResult budgeted_run_spent(const BudgetedRun *budgeted);
// Returns what is left of the budget, for a search that is a part of this work.
Budget budgeted_run_left(const BudgetedRun *budgeted);

#endif
