#include "search/set_cover/local_cover.h"

#include "base/random.h"

#define NO_SET UINT32_MAX

typedef struct {
    // If the set is chosen, this is the weight that only it covers. Otherwise it is the weight of
    // its uncovered elements.
    int64_t score;
    uint64_t changed_at; // The step at which it was last chosen or taken away.
    bool is_chosen;
} LocalSet;

typedef struct {
    int64_t weight;
    uint32_t covers;    // The number of chosen sets that have it.
    uint32_t cover_sum; // The sum of their numbers, which names the set if there is only one.
    uint32_t place;     // Its place among the uncovered.
} LocalElement;

typedef struct {
    const CoverProblem *problem;
    LocalSet *sets;
    LocalElement *elements;
    uint32_t *chosen, *uncovered;
    size_t chosen_count, uncovered_count;
    uint64_t step;
    size_t work; // The sets whose scores have changed since the meter was told.
} SwapSearch;

// Adds to the score of each set that has the element, apart from `except`.
static void add_to_scores(SwapSearch *search, size_t element, uint32_t except, int64_t change) {
    FOR_EACH_INDEX (set, &search->problem->elements, element)
        search->sets[*set].score += *set == except ? 0 : change;
    search->work += list_length(&search->problem->elements, element);
}

static void mark_uncovered(SwapSearch *search, uint32_t element, uint32_t former_set) {
    search->elements[element].place = (uint32_t)search->uncovered_count;
    search->uncovered[search->uncovered_count++] = element;
    add_to_scores(search, element, former_set, search->elements[element].weight);
}

static void choose(SwapSearch *search, uint32_t set) {
    search->sets[set].is_chosen = true;
    search->sets[set].changed_at = search->step;
    search->chosen[search->chosen_count++] = set;
    FOR_EACH_INDEX (number, &search->problem->sets, set) {
        LocalElement *element = &search->elements[*number];
        if (element->covers == 0) {
            const uint32_t last = search->uncovered[--search->uncovered_count];
            search->uncovered[element->place] = last;
            search->elements[last].place = element->place;
            add_to_scores(search, *number, set, -element->weight);
        } else if (element->covers == 1) {
            search->sets[element->cover_sum].score -= element->weight;
        }
        element->covers++;
        element->cover_sum += set;
    }
}

// Takes away the chosen set that covers least, other than `spared`. The older wins a tie.
static uint32_t take_away_least(SwapSearch *search, uint32_t spared) {
    size_t least = search->chosen[0] == spared && search->chosen_count > 1;
    for (size_t i = least + 1; i < search->chosen_count; i++) {
        const LocalSet *a = &search->sets[search->chosen[i]];
        const LocalSet *b = &search->sets[search->chosen[least]];
        if (search->chosen[i] != spared &&
            (a->score != b->score ? a->score < b->score : a->changed_at < b->changed_at))
            least = i;
    }
    const uint32_t set = search->chosen[least];
    search->chosen[least] = search->chosen[--search->chosen_count];
    search->sets[set].is_chosen = false;
    search->sets[set].changed_at = search->step;
    search->work += search->chosen_count + list_length(&search->problem->sets, set);
    FOR_EACH_INDEX (number, &search->problem->sets, set) {
        LocalElement *element = &search->elements[*number];
        element->cover_sum -= set;
        if (--element->covers == 0)
            mark_uncovered(search, *number, set);
        else if (element->covers == 1)
            search->sets[element->cover_sum].score += element->weight;
    }
    return set;
}

// Returns the set that gains most among those with the element. It avoids `barred` if it can.
static uint32_t best_set_with(const SwapSearch *search, uint32_t element, uint32_t barred) {
    uint32_t best = barred;
    FOR_EACH_INDEX (set, &search->problem->elements, element) {
        if (*set == barred)
            continue;
        const LocalSet *a = &search->sets[*set];
        const LocalSet *b = best == barred ? NULL : &search->sets[best];
        if (!b || (a->score != b->score ? a->score > b->score : a->changed_at < b->changed_at))
            best = *set;
    }
    return best;
}

static void keep_if_smaller(const SwapSearch *search, TakenSets *best) {
    if (best->count > 0 && best->count <= search->chosen_count)
        return;
    best->count = search->chosen_count;
    for (size_t i = 0; i < best->count; i++)
        best->names[i] = search->problem->names[search->chosen[i]];
}

static void search_locally(SwapSearch *search, uint64_t steps, size_t enough, TakenSets *best,
                           Meter *meter) {
    for (uint32_t element = 0; element < search->problem->elements.count; element++) {
        search->elements[element].weight = 1;
        mark_uncovered(search, element, NO_SET);
    }
    Random random = random_stream(steps, 0);
    while (search->uncovered_count > 0)
        choose(search, best_set_with(search, search->uncovered[0], NO_SET));
    for (uint32_t latest = NO_SET;; search->step++) {
        while (search->uncovered_count == 0) {
            keep_if_smaller(search, best);
            take_away_least(search, NO_SET);
        }
        if (search->chosen_count == 0 || best->count <= enough || search->step == steps ||
            !meter_work(meter, search->work * sizeof(LocalSet)))
            return;
        search->work = 0;
        const uint32_t taken_away = take_away_least(search, latest);
        const uint32_t element =
            search->uncovered[random_below(&random, (uint32_t)search->uncovered_count)];
        latest = best_set_with(search, element, taken_away);
        choose(search, latest);
        for (size_t i = 0; i < search->uncovered_count; i++) {
            search->elements[search->uncovered[i]].weight++;
            add_to_scores(search, search->uncovered[i], NO_SET, 1);
        }
    }
}

bool local_cover_improve(const CoverProblem *problem, uint64_t steps, size_t enough,
                         TakenSets *best, Meter *meter) {
    assert(problem->elements.count > 0 && cover_problem_has_cover(problem));
    Memory *memory = meter->run->memory;
    SwapSearch search = {
        .problem = problem,
        .sets = memory_alloc(memory, problem->sets.count, sizeof(LocalSet)),
        .elements = memory_alloc(memory, problem->elements.count, sizeof(LocalElement)),
        .chosen = memory_alloc(memory, problem->sets.count, sizeof(uint32_t)),
        .uncovered = memory_alloc(memory, problem->elements.count, sizeof(uint32_t))};
    const bool has_room = search.sets && search.elements && search.chosen && search.uncovered;
    if (has_room)
        search_locally(&search, steps, enough, best, meter);
    memory_free(search.sets);
    memory_free(search.elements);
    memory_free(search.chosen);
    memory_free(search.uncovered);
    return has_room;
}
