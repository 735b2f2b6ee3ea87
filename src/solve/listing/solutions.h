// Lists the solutions of a puzzle in any game.
#ifndef HP_SOLVE_LISTING_SOLUTIONS_H
#define HP_SOLVE_LISTING_SOLUTIONS_H

#include "solve/solve.h"

// The options are those of hp_solutions and hp_setups. The list is kept in the run's memory, so the
// run must outlive it. These return NULL after an error.
SolutionList *list_solutions(const Setup *setup, const Keys *options, BudgetedRun *budgeted,
                             hp_error *error);
SolutionList *list_setups(const Setup *setup, const Keys *options, BudgetedRun *budgeted,
                          hp_error *error);

#endif
