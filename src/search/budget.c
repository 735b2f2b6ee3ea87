#include "search/budget.h"

Answer errand_spent(const Errand *errand) {
    return (Answer){.seconds = run_elapsed(&errand->run), .nodes = atomic_load(&errand->run.nodes)};
}

static bool should_stop(void *context) {
    const Errand *errand = context;
    const Answer spent = errand_spent(errand);
    return errand->budget->should_stop(errand->budget->context, &spent);
}

void errand_begin(Errand *errand, const Budget *budget) {
    *errand = (Errand){.budget = budget};
    errand->run = run_within(budget, &errand->memory);
    errand->run.should_stop = budget->should_stop ? should_stop : NULL;
    errand->run.context = errand;
    run_begin(&errand->run, (Aim){0});
}

Budget errand_budget_left(const Errand *errand) {
    const double a_moment = 1e-9;
    const Answer spent = errand_spent(errand);
    Budget left = *errand->budget;
    if (errand->run.seconds > 0)
        left.seconds =
            errand->run.seconds > spent.seconds ? errand->run.seconds - spent.seconds : a_moment;
    if (left.nodes > 0)
        left.nodes = left.nodes > spent.nodes ? left.nodes - spent.nodes : 1;
    left.memory_bytes =
        memory_available(&errand->memory) > 0 ? memory_available(&errand->memory) : 1;
    return left;
}
