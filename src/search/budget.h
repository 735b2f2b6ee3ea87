// A run within a budget, for work that offers no lines.
#ifndef HP_SEARCH_BUDGET_H
#define HP_SEARCH_BUDGET_H

#include "solve/solve.h"

// It must not move once it has begun.
typedef struct {
    const Budget *budget;
    Memory memory;
    Run run;
} BudgetedRun;

// The budget's should_stop will see what budgeted_run_spent gives.
void budgeted_run_begin(BudgetedRun *budgeted, const Budget *budget);
// An answer with only its seconds and nodes.
SolveResult budgeted_run_spent(const BudgetedRun *budgeted);

// What is left of the budget, with its defaults filled in.
Budget budgeted_run_left(const BudgetedRun *budgeted);

#endif
