// Says why there is no answer: why a puzzle is `unsolvable`, if that follows at once from its board
// and its keys, and why a search has ended in `unknown`.
//
// The game's short proofs are tried only once a search has failed, or has run for a moment. So they
// cost an easy puzzle nothing, and a hopeless search ends soon. Under a limit on nodes they change
// neither the search nor its status, since users repeat those results.
//
// A reason is a clause, in a buffer of HP_MESSAGE_SIZE bytes. It is empty if there is none to give.
#ifndef HP_SOLVE_REASONS_H
#define HP_SOLVE_REASONS_H

#include "solve/solve.h"

// Work whose end is to be explained. It must not move once it has begun.
typedef struct {
    Budget budget; // The work spends this one.
    const Setup *setup;
    const Budget *callers_budget;
    bool was_stopped; // True if the caller has ended the work.
    bool has_tried_proofs;
    char proof[HP_MESSAGE_SIZE]; // Why there is no solution, or the empty string.
} Attempt;

// The setup is playable, or is NULL if no proof is to be tried. The budget has no on_solution.
void attempt_begin(Attempt *attempt, const Setup *setup, const Budget *budget);
// Returns the reason why the work has ended before it was complete.
const char *attempt_what_ended(const Attempt *attempt, const SolveResult *spent);
// Gives the reason for work that has found no solution. It makes the result complete if a short
// proof shows that there is none.
void attempt_explain(Attempt *attempt, SolveResult *result, char *reason);

// Does what solve_puzzle does, and gives the reason for a result that has no moves.
bool solve_with_reason(const Setup *setup, const Budget *budget, SolveResult *result, char *reason,
                       hp_error *error);

#endif
