// Says why there is no answer: why a puzzle is `unsolvable`, if that follows at once from its board
// and its keys, and why a search has ended in `unknown`.
//
// A reason is a clause, in a buffer of HP_MESSAGE_SIZE bytes. It is empty if there is none to give.
#ifndef HP_SOLVE_REASONS_H
#define HP_SOLVE_REASONS_H

#include "solve/solve.h"

// Work on a puzzle whose end is to be explained. It must not move once it has begun.
typedef struct {
    Budget budget; // The work spends this one, which notes whether the caller ends it.
    const Setup *setup;
    const Budget *callers_budget;
    bool was_stopped;
    char *reason;
} Attempt;

// Returns false if a short proof shows that there is no solution, so that no work is needed. The
// setup must be playable, and the budget has no on_solution.
bool attempt_begin(Attempt *attempt, const Setup *setup, const Budget *budget, char *reason);
// Call this if the work has proved that there is no solution.
void attempt_explain_unsolvable(const Attempt *attempt);
// Call this if the work has ended before it was complete.
void attempt_explain_unknown(const Attempt *attempt, const SolveResult *spent);

// Does what solve_puzzle does, and gives the reason for a result that has no moves.
bool solve_with_reason(const Setup *setup, const Budget *budget, SolveResult *result, char *reason,
                       hp_error *error);

#endif
