#include "search/budget.h"

#include <assert.h>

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
