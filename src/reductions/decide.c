#include "reductions/decide.h"

#include "search/budget.h"

bool instance_decide(const Problem *problem, const Instance *instance, const Budget *budget,
                     Witness *witness, Decision *decision, SolveResult *spent, hp_error *error) {
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Meter meter = {.run = &budgeted.run};
    const bool ended_well = problem_decide(problem, instance, &meter, witness, decision, error);
    meter_flush(&meter);
    *spent = budgeted_run_spent(&budgeted);
    return ended_well;
}
