#include "games/hidato/solver/dfs.h"

#include <string.h>

#include "games/hidato/solver/deduce.h"

static State *state_at(const Branching *branching, size_t depth) {
    return (State *)(branching->states + depth * branching->course->state_size);
}

void branching_free(Branching *branching) {
    memory_free(branching->states);
    memory_free(branching->failures);
}

// The number with the fewest places for the failures that it has been part of (dom/wdeg).
static int32_t choose_slot(const Branching *branching, const State *state) {
    enum { MOST_COUNTED = 9 };
    const Course *course = branching->course;
    int32_t best = NOWHERE;
    uint64_t best_places = 1;
    uint64_t best_weight = 0;
    for (int32_t i = 0; i < state->open_count; i++) {
        const int32_t slot = state_open_slots(course, state)[i];
        const uint64_t weight = 1 + (uint64_t)branching->failures[slot];
        if (weight * best_places <= best_weight * 2)
            continue;
        const uint64_t places =
            (uint64_t)set_count(course, state_cells(course, state, slot), MOST_COUNTED);
        if (weight * best_places > best_weight * places) {
            best = slot;
            best_places = places;
            best_weight = weight;
        }
    }
    return best;
}

// After Warnsdorff: the cell with the fewest free neighbours, which is the likeliest to be cut off.
static int32_t choose_bit(const Course *course, const State *state, int32_t slot) {
    const Word *cells = state_cells(course, state, slot);
    int32_t best = NOWHERE;
    int32_t fewest = MOST_STEPS + 1;
    for (int32_t bit = set_next(course, cells, 0); bit != NOWHERE;
         bit = set_next(course, cells, bit + 1)) {
        int32_t exits = 0;
        for (int32_t i = 0; i < course->step_count; i++)
            exits += course_set_has(course, state_free_cells(state), bit + course->steps[i]);
        best = exits < fewest ? bit : best;
        fewest = exits < fewest ? exits : fewest;
    }
    return best;
}

static bool reserve(Branching *branching, Memory *memory) {
    return memory_reserve(memory, &branching->states, &branching->capacity, branching->depth + 1,
                          branching->course->state_size);
}

static bool begin(Branching *branching, Memory *memory) {
    if (!branching->failures)
        branching->failures =
            memory_alloc(memory, (size_t)branching->course->slots, sizeof(uint32_t));
    if (!branching->failures || !reserve(branching, memory))
        return false;
    memcpy(state_at(branching, branching->depth++), branching->root, branching->course->state_size);
    return branching->begun = true;
}

// The stack holds states that have not been narrowed yet. The top one is split into "the number
// goes here", which comes first, and "it does not".
Decision branching_next(Branching *branching, Meter *meter, uint64_t until,
                        const int32_t **places) {
    const Course *course = branching->course;
    Memory *memory = meter->run->memory;
    if (!branching->begun && !begin(branching, memory))
        return UNDECIDED;
    while (branching->depth > 0) {
        if (meter->nodes >= until || !meter_spend(meter, 1) || !reserve(branching, memory))
            return UNDECIDED;
        State *state = state_at(branching, branching->depth - 1);
        if (!deduce(course, state, LEVEL_MACHINE)) {
            if (course_is_overdue(course))
                return UNDECIDED;
            if (state->failed_slot != NOWHERE)
                branching->failures[state->failed_slot]++;
            branching->depth--;
            continue;
        }
        if (state->open_count == 0) {
            *places = state_places(course, state);
            branching->depth--;
            return DECIDED_YES;
        }
        const int32_t slot = choose_slot(branching, state);
        const int32_t bit = choose_bit(course, state, slot);
        deduce_assume(course,
                      memcpy(state_at(branching, branching->depth++), state, course->state_size),
                      slot, bit);
        set_flip(state_cells(course, state, slot), bit);
    }
    return DECIDED_NO;
}
