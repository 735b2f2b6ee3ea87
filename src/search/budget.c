#include "search/budget.h"

#include <assert.h>
#include <math.h>

#include "base/limits.h"
#include "base/numeric.h"
#include "search/cpu.h"

Run run_within(const Budget *budget, Memory *memory) {
    memory->limit =
        budget->memory_bytes ? budget->memory_bytes : (size_t)DEFAULT_MEGABYTES * MEGABYTE;
    return (Run){
        .memory = memory,
        .seconds = seconds_or_default(budget->seconds, budget->nodes),
        .node_limit = budget->nodes,
        .threads = budget->threads ? (unsigned)min_size(budget->threads, MAX_THREADS)
                                   : threads_available(),
        .seed = budget->seed,
        .isa = budget->isa == HP_ISA_BEST ? cpu_best_isa() : budget->isa,
        .start = budget->start,
    };
}

bool budget_check(const Budget *budget, hp_error *error) {
    if (!(budget->seconds >= 0))
        return fail_input(error, 0, "the time budget must be a positive number of seconds");
    return budget->isa <= cpu_best_isa() ||
           fail_input(error, 0, "this processor lacks the instruction set that was asked for");
}

static bool has_outer_run_stopped(void *meter) {
    return !meter_spend(meter, 0);
}

Run run_inside(Meter *meter) {
    const Run *outer = meter->run;
    return (Run){.memory = outer->memory,
                 .threads = outer->threads,
                 .seed = outer->seed,
                 .isa = outer->isa,
                 .should_stop = has_outer_run_stopped,
                 .context = meter};
}

Run run_part_of(Meter *meter, double share) {
    assert(share > 0 && share <= 1);
    meter_flush(meter);
    const Run *outer = meter->run;
    Run part = run_inside(meter);
    part.seconds = share * seconds_left(outer->seconds, run_elapsed(outer));
    part.node_limit =
        (uint64_t)ceil(share * (double)nodes_left(outer->node_limit, atomic_load(&outer->nodes)));
    return part;
}

SolveResult budgeted_run_spent(const BudgetedRun *budgeted) {
    assert(budgeted->run.memory == &budgeted->memory && "it has begun, and has not moved");
    return (SolveResult){.seconds = run_elapsed(&budgeted->run),
                         .nodes = atomic_load(&budgeted->run.nodes),
                         .met_memory_limit = atomic_load(&budgeted->memory.met_limit)};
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
    const SolveResult spent = budgeted_run_spent(budgeted);
    Budget left = *budgeted->budget;
    left.seconds = seconds_left(budgeted->run.seconds, spent.seconds);
    left.nodes = nodes_left(left.nodes, spent.nodes);
    left.memory_bytes = max_size(memory_available(&budgeted->memory), 1);
    return left;
}
