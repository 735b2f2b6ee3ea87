#include "search/budget.h"

SolveResult budgeted_run_spent(const BudgetedRun *budgeted) {
    return (SolveResult){.seconds = run_elapsed(&budgeted->run),
                         .nodes = atomic_load(&budgeted->run.nodes)};
}

static bool should_stop(void *context) {
    const BudgetedRun *budgeted = context;
    const SolveResult spent = budgeted_run_spent(budgeted);
    return budgeted->budget->should_stop(budgeted->budget->context, &spent);
}

void budgeted_run_begin(BudgetedRun *budgeted, const Budget *budget) {
    *budgeted = (BudgetedRun){.budget = budget};
    budgeted->run = run_within(budget, &budgeted->memory);
    budgeted->run.should_stop = budget->should_stop ? should_stop : NULL;
    budgeted->run.context = budgeted;
    run_begin(&budgeted->run, (Thresholds){0});
}

Budget budgeted_run_left(const BudgetedRun *budgeted) {
    const double a_moment = 1e-9;
    const SolveResult spent = budgeted_run_spent(budgeted);
    Budget left = *budgeted->budget;
    if (budgeted->run.seconds > 0)
        left.seconds = budgeted->run.seconds > spent.seconds ? budgeted->run.seconds - spent.seconds
                                                             : a_moment;
    if (left.nodes > 0)
        left.nodes = left.nodes > spent.nodes ? left.nodes - spent.nodes : 1;
    left.memory_bytes =
        memory_available(&budgeted->memory) > 0 ? memory_available(&budgeted->memory) : 1;
    return left;
}
