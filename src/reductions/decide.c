#include "reductions/decide.h"

#include "search/budget.h"

bool instance_decide(const Problem *problem, const Instance *instance, const Budget *budget,
                     Witness *witness, Decision *decision, Answer *spent, hp_error *error) {
    Errand errand;
    errand_begin(&errand, budget);
    Meter meter = {.run = &errand.run};
    const bool ended_well = problem_decide(problem, instance, &meter, witness, decision, error);
    meter_flush(&meter);
    *spent = errand_spent(&errand);
    return ended_well;
}
