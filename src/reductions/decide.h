// Solves an instance of a problem within a budget.
#ifndef HP_REDUCTIONS_DECIDE_H
#define HP_REDUCTIONS_DECIDE_H

#include "problems/problem.h"
#include "solve/solve.h"

// The budget's should_stop sees an answer with only `seconds` and `nodes`, which are left in
// `spent`.
bool instance_decide(const Problem *problem, const Instance *instance, const Budget *budget,
                     Witness *witness, Decision *decision, SolveResult *spent, hp_error *error);

#endif
