// A run within a budget, for work that offers no lines.
#ifndef HP_SEARCH_BUDGET_H
#define HP_SEARCH_BUDGET_H

#include "solve/solve.h"

// It must not move once it has begun.
typedef struct {
    const Budget *budget;
    Memory memory;
    Run run;
} Errand;

// The budget's should_stop will see what errand_spent gives.
void errand_begin(Errand *errand, const Budget *budget);
// An answer with only its seconds and nodes.
Answer errand_spent(const Errand *errand);

// What is left of the budget, with its defaults filled in.
Budget errand_budget_left(const Errand *errand);

#endif
