// Budgets and results, between their public and their inner form.
#ifndef HP_API_SOLVE_H
#define HP_API_SOLVE_H

#include "api/handles.h"
#include "solve/solve.h"

typedef struct {
    const hp_puzzle *puzzle;
    const hp_budget *budget;
} Caller;

// The caller must outlive the budget.
Budget budget_of(Caller *caller);
// `moves` borrows the answer's list.
hp_result result_of(const hp_puzzle *puzzle, const SolveResult *answer, hp_moves *moves);

#endif
