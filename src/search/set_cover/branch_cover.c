#include "search/set_cover/branch_cover.h"

#include <math.h>
#include <string.h>

#include "base/numeric.h"
#include "search/set_cover/cover_bound.h"

enum { BRANCH_BOUND_STEPS = 100, MOST_STEPS_PER_ROUND = 64 };

// The covers that have some sets, and lack some others.
typedef struct {
    CoverProblem problem; // What is left to cover.
    TakenSets taken;
} Branch;

typedef enum {
    STEP_FAILED,  // The memory or the budget has run out.
    STEP_CLOSED,  // The branch has no cover that is smaller than the best.
    STEP_COVERED, // The sets that it has taken are such a cover.
    STEP_NARROWED,
    STEP_SPLIT, // The covers that have one more set have become a branch of their own.
} StepResult;

typedef struct {
    Branch branch, split_off;
    StepResult result;
} BranchStep;

typedef struct {
    Run *run;
    TakenSets *best;
    Branch *open;
    size_t open_count, open_capacity;
    BranchStep steps[MOST_STEPS_PER_ROUND];
} Brancher;

static void close_branch(Branch *branch) {
    cover_problem_close(&branch->problem);
    memory_free(branch->taken.names);
    *branch = (Branch){0};
}

// Opens the branch that is left of a problem by its flags. Returns false as cover_problem_rest
// does.
static bool open_branch(Branch *branch, CoverProblem *problem, const TakenSets *taken,
                        Meter *meter) {
    branch->taken = (TakenSets){
        memory_alloc(meter->run->memory, taken->count + problem->sets.count, sizeof(uint32_t)),
        taken->count};
    if (branch->taken.names && taken->count > 0)
        memcpy(branch->taken.names, taken->names, taken->count * sizeof(uint32_t));
    return cover_problem_rest(problem, &branch->problem, meter) && branch->taken.names;
}

// Takes or drops each set for which the other choice would need `enough` sets. Returns true if
// there was any.
static bool fix_sets(CoverProblem *problem, const CoverBound *bound, size_t enough,
                     TakenSets *taken) {
    bool has_fixed = false;
    for (size_t set = 0; set < problem->sets.count; set++) {
        const double cost = bound->reduced_costs[set];
        if (cover_bound_sets(bound->value + fabs(cost)) < enough)
            continue;
        has_fixed = problem->is_dropped[set] = true;
        if (cost < 0)
            cover_problem_take(problem, set, taken);
    }
    return has_fixed;
}

// Returns the set to branch on. It has many elements, and the bound is undecided about it.
static size_t choose_branch(const CoverProblem *problem, const CoverBound *bound) {
    size_t best = 0;
    double best_merit = -1;
    for (size_t set = 0; set < problem->sets.count; set++) {
        const double share = bound->shares[set];
        double weight = 0;
        FOR_EACH_INDEX (element, &problem->sets, set)
            weight += 1.0 / (double)(list_length(&problem->elements, *element) - 1);
        const double merit = (share * (1 - share) + 0.001) * weight;
        if (merit > best_merit) {
            best_merit = merit;
            best = set;
        }
    }
    return best;
}

// Returns false as cover_problem_rest does.
static bool split_branch(BranchStep *step, size_t set, Meter *meter) {
    Branch *branch = &step->branch;
    cover_problem_take(&branch->problem, set, &branch->taken);
    const bool is_split = open_branch(&step->split_off, &branch->problem, &branch->taken, meter);
    branch->taken.count--;
    branch->problem.is_dropped[set] = true;
    return is_split;
}

static StepResult step_branch(BranchStep *step, size_t best_size, Meter *meter) {
    CoverProblem *problem = &step->branch.problem;
    TakenSets *taken = &step->branch.taken;
    if (!meter_spend(meter, 1) || !cover_problem_simplify(problem, taken, meter))
        return STEP_FAILED;
    if (taken->count >= best_size || !cover_problem_has_cover(problem))
        return STEP_CLOSED;
    if (problem->elements.count == 0)
        return STEP_COVERED;
    const size_t enough = best_size - taken->count;
    CoverBound bound;
    StepResult result = STEP_NARROWED;
    if (!cover_bound_open(&bound, problem, enough, BRANCH_BOUND_STEPS, meter))
        result = STEP_FAILED;
    else if (cover_bound_sets(bound.value) >= enough)
        result = STEP_CLOSED;
    else if (!fix_sets(problem, &bound, enough, taken))
        result =
            split_branch(step, choose_branch(problem, &bound), meter) ? STEP_SPLIT : STEP_FAILED;
    cover_bound_close(&bound);
    return result < STEP_NARROWED || cover_problem_shrink(problem, meter) ? result : STEP_FAILED;
}

static void do_step(void *context, unsigned worker, size_t job) {
    (void)worker;
    Brancher *brancher = context;
    Meter meter = {.run = brancher->run};
    brancher->steps[job].result = step_branch(&brancher->steps[job], brancher->best->count, &meter);
    meter_flush(&meter);
}

// The stack takes the branch over. It must have room.
static void push_branch(Brancher *brancher, Branch *branch) {
    assert(brancher->open_count < brancher->open_capacity);
    brancher->open[brancher->open_count++] = *branch;
    *branch = (Branch){0};
}

// Returns false if a step has failed.
static bool play_round(Brancher *brancher, size_t most_steps) {
    const size_t count = min_size(most_steps, brancher->open_count);
    if (!memory_reserve(brancher->run->memory, &brancher->open, &brancher->open_capacity,
                        brancher->open_count + count, sizeof(Branch)))
        return false;
    brancher->open_count -= count;
    for (size_t i = 0; i < count; i++)
        brancher->steps[i].branch = brancher->open[brancher->open_count + i];
    threads_share(brancher->run->threads, count, do_step, brancher);
    bool has_failed = false;
    for (BranchStep *step = brancher->steps; step < brancher->steps + count; step++) {
        const TakenSets *taken = &step->branch.taken;
        has_failed |= step->result == STEP_FAILED;
        if (step->result == STEP_COVERED && taken->count < brancher->best->count) {
            brancher->best->count = taken->count;
            memcpy(brancher->best->names, taken->names, taken->count * sizeof *taken->names);
        }
        if (step->result >= STEP_NARROWED)
            push_branch(brancher, &step->branch);
        if (step->result == STEP_SPLIT)
            push_branch(brancher, &step->split_off);
        close_branch(&step->branch);
        close_branch(&step->split_off);
    }
    return !has_failed;
}

// The stack grows by a round's branches for each level of the search. So a large problem gets
// fewer.
static size_t steps_per_round(const CoverProblem *problem, size_t cover_size,
                              const Memory *memory) {
    const size_t branch_bytes = 4 * sizeof(uint32_t) * index_lists_total(&problem->sets);
    return max_size(1, min_size(memory->limit / branch_bytes / cover_size, MOST_STEPS_PER_ROUND));
}

bool branch_cover_prove(CoverProblem *problem, size_t lower_bound, TakenSets *best, Meter *meter) {
    assert(lower_bound < best->count);
    Memory *memory = meter->run->memory;
    Brancher brancher = {.run = meter->run, .best = best};
    bool goes_on =
        memory_reserve(memory, &brancher.open, &brancher.open_capacity, 1, sizeof(Branch)) &&
        open_branch(&brancher.open[brancher.open_count++], problem, &(TakenSets){0}, meter);
    const size_t most_steps = steps_per_round(problem, best->count, memory);
    while (goes_on && brancher.open_count > 0 && lower_bound < best->count)
        goes_on = play_round(&brancher, most_steps);
    while (brancher.open_count > 0)
        close_branch(&brancher.open[--brancher.open_count]);
    memory_free(brancher.open);
    return goes_on;
}
