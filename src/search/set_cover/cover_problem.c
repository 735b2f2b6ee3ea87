#include "search/set_cover/cover_problem.h"

#include <string.h>

#define LEFT_OUT UINT32_MAX

void cover_problem_close(CoverProblem *problem) {
    index_lists_close(&problem->sets);
    index_lists_close(&problem->elements);
    memory_free(problem->names);
    memory_free(problem->prices);
    memory_free(problem->is_dropped);
    *problem = (CoverProblem){0};
}

// Opens the problem with the sets and elements of `from` that have no flag. `from` may lack its
// list of elements, its names and its prices.
static bool open_without_flagged(CoverProblem *problem, const CoverProblem *from,
                                 size_t element_count, Meter *meter) {
    Memory *memory = meter->run->memory;
    const size_t total = index_lists_total(&from->sets);
    uint32_t *new_numbers = memory_alloc(memory, element_count, sizeof(uint32_t));
    *problem = (CoverProblem){
        .names = memory_alloc(memory, from->sets.count, sizeof(uint32_t)),
        .prices = memory_alloc(memory, element_count, sizeof(double)),
        .is_dropped = memory_alloc(memory, from->sets.count + element_count, sizeof(bool))};
    const bool has_room = new_numbers && problem->names && problem->prices && problem->is_dropped &&
                          index_lists_open(&problem->sets, from->sets.count, total, memory) &&
                          meter_work(meter, total * sizeof(uint32_t));
    uint32_t elements = 0;
    for (size_t element = 0; has_room && element < element_count; element++) {
        problem->prices[elements] = from->prices ? from->prices[element] : 0;
        new_numbers[element] = from->is_covered[element] ? LEFT_OUT : elements++;
    }
    IndexLists *sets = &problem->sets;
    sets->count = 0;
    for (size_t set = 0, end = 0; has_room && set < from->sets.count; set++) {
        if (from->is_dropped[set])
            continue;
        FOR_EACH_INDEX (element, &from->sets, set)
            if (new_numbers[*element] != LEFT_OUT)
                sets->items[end++] = new_numbers[*element];
        if (end > index_lists_total(sets)) {
            problem->names[sets->count] = from->names ? from->names[set] : (uint32_t)set;
            sets->starts[++sets->count] = end;
        }
    }
    memory_free(new_numbers);
    if (has_room)
        problem->is_covered = problem->is_dropped + sets->count;
    return has_room && index_lists_transpose(&problem->elements, elements, sets, memory);
}

bool cover_problem_open(CoverProblem *problem, const IndexLists *sets, size_t element_count,
                        Meter *meter) {
    *problem = (CoverProblem){0};
    bool *flags = memory_alloc(meter->run->memory, sets->count + element_count, sizeof(bool));
    if (!flags)
        return false;
    const CoverProblem given = {
        .sets = *sets, .is_dropped = flags, .is_covered = flags + sets->count};
    memset(given.is_covered, true, element_count);
    for (size_t i = 0; i < index_lists_total(sets); i++)
        given.is_covered[sets->items[i]] = false;
    const bool is_open = open_without_flagged(problem, &given, element_count, meter);
    memory_free(flags);
    return is_open;
}

void cover_problem_take(CoverProblem *problem, size_t set, TakenSets *taken) {
    taken->names[taken->count++] = problem->names[set];
    problem->is_dropped[set] = true;
    FOR_EACH_INDEX (element, &problem->sets, set)
        problem->is_covered[*element] = true;
}

bool cover_problem_rest(CoverProblem *problem, CoverProblem *rest, Meter *meter) {
    const bool is_open = open_without_flagged(rest, problem, problem->elements.count, meter);
    memset(problem->is_dropped, false, problem->sets.count + problem->elements.count);
    return is_open;
}

bool cover_problem_shrink(CoverProblem *problem, Meter *meter) {
    CoverProblem rest;
    const bool is_open = cover_problem_rest(problem, &rest, meter);
    cover_problem_close(problem);
    *problem = rest;
    return is_open;
}

// ---- Simplifying

bool cover_problem_has_cover(const CoverProblem *problem) {
    for (size_t element = 0; element < problem->elements.count; element++)
        if (list_length(&problem->elements, element) == 0)
            return false;
    return true;
}

static bool take_only_sets(CoverProblem *problem, TakenSets *taken) {
    const size_t before = taken->count;
    for (size_t element = 0; element < problem->elements.count; element++)
        if (list_length(&problem->elements, element) == 1 && !problem->is_covered[element])
            cover_problem_take(problem, *list_begin(&problem->elements, element), taken);
    return taken->count > before;
}

// Finds the lists that are parts of others. It serves for both the sets and the elements.
typedef struct {
    const IndexLists *lists, *transposed;
    uint64_t *signatures; // Each list has the bit i % 64 for its item i. It rules out most pairs.
} PartFinder;

static bool is_part(const PartFinder *finder, size_t part, size_t whole) {
    if (part == whole || (finder->signatures[part] & ~finder->signatures[whole]) ||
        list_length(finder->lists, part) > list_length(finder->lists, whole))
        return false;
    const uint32_t *other = list_begin(finder->lists, whole);
    const uint32_t *end = list_end(finder->lists, whole);
    FOR_EACH_INDEX (item, finder->lists, part) {
        while (other < end && *other < *item)
            other++;
        if (other == end || *other != *item)
            return false;
    }
    return true;
}

// Returns the item of the list that the fewest lists have.
static uint32_t rarest_item(const PartFinder *finder, size_t list) {
    uint32_t rarest = *list_begin(finder->lists, list);
    FOR_EACH_INDEX (item, finder->lists, list)
        if (list_length(finder->transposed, *item) < list_length(finder->transposed, rarest))
            rarest = *item;
    return rarest;
}

static void sign_lists(const PartFinder *finder) {
    for (size_t list = 0; list < finder->lists->count; list++) {
        finder->signatures[list] = 0;
        FOR_EACH_INDEX (item, finder->lists, list)
            finder->signatures[list] |= (uint64_t)1 << *item % 64;
    }
}

// These two return true if they have set a flag. They give up if the budget ends.

// An element that is left out hands its price on.
static bool cover_implied_elements(CoverProblem *problem, uint64_t *signatures, Meter *meter) {
    const PartFinder finder = {&problem->elements, &problem->sets, signatures};
    sign_lists(&finder);
    bool has_changed = false;
    for (size_t element = 0; element < problem->elements.count; element++) {
        if (problem->is_covered[element])
            continue;
        const uint32_t set = rarest_item(&finder, element);
        if (!meter_work(meter, list_length(&problem->sets, set) * sizeof *signatures))
            break;
        FOR_EACH_INDEX (other, &problem->sets, set) {
            if (problem->is_covered[*other] || !is_part(&finder, element, *other))
                continue;
            has_changed = problem->is_covered[*other] = true;
            problem->prices[element] += problem->prices[*other];
        }
    }
    return has_changed;
}

static bool drop_lesser_sets(CoverProblem *problem, uint64_t *signatures, Meter *meter) {
    const PartFinder finder = {&problem->sets, &problem->elements, signatures};
    sign_lists(&finder);
    bool has_changed = false;
    for (size_t set = problem->sets.count; set-- > 0;) {
        const uint32_t element = rarest_item(&finder, set);
        if (!meter_work(meter, list_length(&problem->elements, element) * sizeof *signatures))
            break;
        FOR_EACH_INDEX (other, &problem->elements, element)
            if (!problem->is_dropped[set] && !problem->is_dropped[*other] &&
                is_part(&finder, set, *other))
                has_changed = problem->is_dropped[set] = true;
    }
    return has_changed;
}

bool cover_problem_simplify(CoverProblem *problem, TakenSets *taken, Meter *meter) {
    uint64_t *signatures = memory_alloc(
        meter->run->memory, problem->sets.count + problem->elements.count, sizeof *signatures);
    bool goes_on = signatures != NULL;
    while (goes_on && cover_problem_has_cover(problem)) {
        if (!take_only_sets(problem, taken)) {
            const bool has_fewer_elements = cover_implied_elements(problem, signatures, meter);
            if (!drop_lesser_sets(problem, signatures, meter) && !has_fewer_elements)
                break;
        }
        goes_on = cover_problem_shrink(problem, meter);
    }
    memory_free(signatures);
    return goes_on;
}

// ---- Splitting

bool cover_problem_split(CoverProblem *problem, CoverProblem *part, Meter *meter) {
    *part = (CoverProblem){0};
    uint32_t *joined = memory_alloc(meter->run->memory, problem->elements.count, sizeof *joined);
    if (!joined)
        return false;
    size_t count = 1;
    problem->is_covered[0] = true;
    for (size_t done = 0; done < count; done++) {
        FOR_EACH_INDEX (set, &problem->elements, joined[done]) {
            if (problem->is_dropped[*set])
                continue;
            problem->is_dropped[*set] = true;
            FOR_EACH_INDEX (element, &problem->sets, *set) {
                if (!problem->is_covered[*element])
                    joined[count++] = *element;
                problem->is_covered[*element] = true;
            }
        }
    }
    CoverProblem rest;
    bool is_split = cover_problem_rest(problem, &rest, meter);
    memset(problem->is_covered, true, problem->elements.count);
    for (size_t i = 0; i < count; i++)
        problem->is_covered[joined[i]] = false;
    is_split = is_split && cover_problem_rest(problem, part, meter);
    memory_free(joined);
    cover_problem_close(problem);
    *problem = rest;
    return is_split;
}
