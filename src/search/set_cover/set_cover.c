#include "search/set_cover/set_cover.h"

#include <math.h>
#include <string.h>

#include "base/numeric.h"
#include "search/set_cover/cover_bound.h"
#include "search/set_cover/local_cover.h"

enum {
    // The steps of the bound, for a whole part and for a branch of it.
    FIRST_BOUND_STEPS = 2000,
    BRANCH_BOUND_STEPS = 100,
    LOCAL_STEPS_PER_SET = 100,
};

// A part of the problem that shares no set with the rest.
typedef struct {
    CoverProblem problem;
    TakenSets best;
    size_t lower_bound;
} CoverPart;

typedef struct {
    Meter *meter;
    TakenSets taken; // The sets that were taken on the way to the current branch.
    TakenSets *best;
} Brancher;

// ---- Branch and bound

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

typedef enum { BRANCH_OPEN, BRANCH_CLOSED, BRANCH_FAILED } BranchState;

static bool search_branch(Brancher *brancher, CoverProblem *problem);

// Searches the covers that have this set, and then drops it.
// NOLINTNEXTLINE(misc-no-recursion): each level holds a copy of the problem, so memory ends it
// first
static bool search_with(Brancher *brancher, CoverProblem *problem, size_t set) {
    const size_t taken_before = brancher->taken.count;
    cover_problem_take(problem, set, &brancher->taken);
    CoverProblem rest;
    const bool is_searched =
        cover_problem_rest(problem, &rest, brancher->meter) && search_branch(brancher, &rest);
    cover_problem_close(&rest);
    brancher->taken.count = taken_before;
    problem->is_dropped[set] = true;
    return is_searched;
}

// Settles some sets of the problem, or else all of it.
// NOLINTNEXTLINE(misc-no-recursion): see search_with
static BranchState narrow_branch(Brancher *brancher, CoverProblem *problem) {
    TakenSets *taken = &brancher->taken;
    if (!meter_spend(brancher->meter, 1) ||
        !cover_problem_simplify(problem, taken, brancher->meter))
        return BRANCH_FAILED;
    if (taken->count >= brancher->best->count || !cover_problem_has_cover(problem))
        return BRANCH_CLOSED;
    if (problem->elements.count == 0) {
        brancher->best->count = taken->count;
        memcpy(brancher->best->names, taken->names, taken->count * sizeof *taken->names);
        return BRANCH_CLOSED;
    }
    const size_t enough = brancher->best->count - taken->count;
    CoverBound bound;
    BranchState state = BRANCH_OPEN;
    if (!cover_bound_open(&bound, problem, enough, BRANCH_BOUND_STEPS, brancher->meter))
        state = BRANCH_FAILED;
    else if (cover_bound_sets(bound.value) >= enough)
        state = BRANCH_CLOSED;
    else if (!fix_sets(problem, &bound, enough, taken))
        state = search_with(brancher, problem, choose_branch(problem, &bound)) ? BRANCH_OPEN
                                                                               : BRANCH_FAILED;
    cover_bound_close(&bound);
    return state;
}

// Returns true if it has shown that the problem leads to no cover smaller than the best. It uses
// the problem up. NOLINTNEXTLINE(misc-no-recursion): see search_with
static bool search_branch(Brancher *brancher, CoverProblem *problem) {
    BranchState state;
    while ((state = narrow_branch(brancher, problem)) == BRANCH_OPEN)
        if (!cover_problem_shrink(problem, brancher->meter))
            return false;
    return state == BRANCH_CLOSED;
}

// ---- The parts

// Finds a good cover and a lower bound. Returns false if memory ran out.
static bool estimate_part(CoverPart *part, Meter *meter) {
    CoverProblem *problem = &part->problem;
    part->best.names = memory_alloc(meter->run->memory, problem->sets.count, sizeof(uint32_t));
    if (!part->best.names ||
        !local_cover_improve(problem, problem->sets.count, 1, &part->best, meter))
        return false;
    CoverBound bound;
    cover_bound_open(&bound, problem, part->best.count, FIRST_BOUND_STEPS, meter);
    part->lower_bound = max_size(cover_bound_sets(bound.value), 1);
    cover_bound_close(&bound);
    if (part->lower_bound < part->best.count)
        local_cover_improve(problem, LOCAL_STEPS_PER_SET * (uint64_t)problem->sets.count,
                            part->lower_bound, &part->best, meter);
    return true;
}

static void prove_part(CoverPart *part, Meter *meter) {
    if (part->lower_bound == part->best.count)
        return;
    Brancher brancher = {
        .meter = meter,
        .taken.names = memory_alloc(meter->run->memory, part->problem.sets.count, sizeof(uint32_t)),
        .best = &part->best};
    if (brancher.taken.names && search_branch(&brancher, &part->problem))
        part->lower_bound = part->best.count;
    memory_free(brancher.taken.names);
}

typedef struct {
    CoverPart *items;
    size_t count, capacity;
} CoverParts;

// Uses the problem up.
static bool split_into_parts(CoverProblem *problem, CoverParts *parts, Meter *meter) {
    while (problem->elements.count > 0)
        if (!memory_reserve(meter->run->memory, &parts->items, &parts->capacity, parts->count + 1,
                            sizeof(CoverPart)) ||
            !cover_problem_split(problem, &parts->items[parts->count++].problem, meter))
            return false;
    return true;
}

static void add_to_cover(SetCover *cover, const TakenSets *sets, size_t lower_bound) {
    assert(lower_bound <= sets->count);
    for (size_t i = 0; i < sets->count; i++)
        cover->is_chosen[sets->names[i]] = true;
    cover->size += sets->count;
    cover->lower_bound += lower_bound;
}

bool set_cover_find(const IndexLists *sets, size_t element_count, SetCover *cover, Meter *meter) {
    CoverProblem problem;
    CoverParts parts = {0};
    TakenSets needed = {.names = memory_alloc(meter->run->memory, sets->count, sizeof(uint32_t))};
    bool is_found = cover_problem_open(&problem, sets, element_count, meter) && needed.names &&
                    cover_problem_simplify(&problem, &needed, meter) &&
                    split_into_parts(&problem, &parts, meter);
    for (size_t i = 0; is_found && i < parts.count; i++)
        is_found = estimate_part(&parts.items[i], meter);
    cover->size = cover->lower_bound = 0;
    if (is_found)
        add_to_cover(cover, &needed, needed.count);
    for (size_t i = 0; i < parts.count; i++) {
        CoverPart *part = &parts.items[i];
        if (is_found) {
            prove_part(part, meter);
            add_to_cover(cover, &part->best, part->lower_bound);
        }
        cover_problem_close(&part->problem);
        memory_free(part->best.names);
    }
    cover_problem_close(&problem);
    memory_free(parts.items);
    memory_free(needed.names);
    return is_found;
}
