#include "search/set_cover/set_cover.h"

#include "base/numeric.h"
#include "search/set_cover/branch_cover.h"
#include "search/set_cover/cover_bound.h"
#include "search/set_cover/local_cover.h"

enum {
    BOUND_STEPS = 2000,
    // The steps of the local search, for the whole problem and for a part.
    FIRST_LOCAL_STEPS = 100,
    LOCAL_STEPS_PER_SET = 100,
};

// A part of the problem that shares no set with the rest.
typedef struct {
    CoverProblem problem;
    TakenSets best;
    size_t lower_bound;
} CoverPart;

// Finds a good cover and a lower bound. Returns false if memory ran out.
static bool estimate_part(CoverPart *part, Meter *meter) {
    CoverProblem *problem = &part->problem;
    part->best.names = memory_alloc(meter->run->memory, problem->sets.count, sizeof(uint32_t));
    if (!part->best.names ||
        !local_cover_improve(problem, FIRST_LOCAL_STEPS, 1, &part->best, meter))
        return false;
    CoverBound bound;
    cover_bound_open(&bound, problem, part->best.count, BOUND_STEPS, meter);
    part->lower_bound = max_size(cover_bound_sets(bound.value), 1);
    cover_bound_close(&bound);
    if (part->lower_bound < part->best.count)
        local_cover_improve(problem, LOCAL_STEPS_PER_SET * (uint64_t)problem->sets.count,
                            part->lower_bound, &part->best, meter);
    return true;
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

// Uses the problem up. Returns false, and chooses nothing, if the memory or the budget ran out
// before each part had a cover.
static bool cover_by_parts(CoverProblem *problem, SetCover *cover, Meter *meter) {
    CoverParts parts = {0};
    TakenSets needed = {
        .names = memory_alloc(meter->run->memory, problem->sets.count, sizeof(uint32_t))};
    bool is_found = needed.names && cover_problem_simplify(problem, &needed, meter) &&
                    split_into_parts(problem, &parts, meter);
    for (size_t i = 0; is_found && i < parts.count; i++)
        is_found = estimate_part(&parts.items[i], meter);
    if (is_found)
        add_to_cover(cover, &needed, needed.count);
    for (size_t i = 0; i < parts.count; i++) {
        CoverPart *part = &parts.items[i];
        if (is_found) {
            if (part->lower_bound < part->best.count &&
                branch_cover_prove(&part->problem, part->lower_bound, &part->best, meter))
                part->lower_bound = part->best.count;
            add_to_cover(cover, &part->best, part->lower_bound);
        }
        cover_problem_close(&part->problem);
        memory_free(part->best.names);
    }
    memory_free(parts.items);
    memory_free(needed.names);
    return is_found;
}

bool set_cover_find(const IndexLists *sets, size_t element_count, SetCover *cover, Meter *meter) {
    assert(index_lists_total(sets) > 0);
    cover->size = cover->lower_bound = 0;
    CoverProblem problem;
    // Simplifying a large problem may take all of the budget, so a first cover is found before it.
    TakenSets first = {.names = memory_alloc(meter->run->memory, sets->count, sizeof(uint32_t))};
    const bool is_found = cover_problem_open(&problem, sets, element_count, meter) && first.names &&
                          local_cover_improve(&problem, FIRST_LOCAL_STEPS, 1, &first, meter);
    if (is_found && !cover_by_parts(&problem, cover, meter))
        add_to_cover(cover, &first, 1);
    cover_problem_close(&problem);
    memory_free(first.names);
    return is_found;
}
