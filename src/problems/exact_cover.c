// x3c. A row is a set of three different elements.
#include <inttypes.h>

#include "base/numeric.h"
#include "problems/enumerate.h"
#include "problems/witness.h"
#include "sat/sat.h"

enum { LARGEST_WHOLE = 3, MOST_ELEMENTS_WHOLE = 6 };

static bool next_line(Lines *lines, Span *line) {
    for (Span whole; lines_next(lines, &whole);) {
        *line = span_trim(span_take_until(&whole, '#'));
        if (line->length > 0)
            return true;
    }
    return false;
}

static bool read_set(Span line, size_t number, Instance *instance, hp_error *error) {
    if (span_count_words(line) != 3)
        return fail_input(error, number,
                          "found %s; expected a set of three elements, such as 1 2 3",
                          quote(line).text);
    int64_t set[3];
    for (size_t i = 0; i < COUNT_OF(set); i++) {
        if (!read_whole_number(span_take_word(&line), 1, instance->element_count, "an element",
                               number, &set[i], error))
            return false;
        if (row_contains((Row){set, i}, set[i]))
            return fail_input(error, number,
                              "this set has %" PRId64 " twice; expected three different elements",
                              set[i]);
    }
    rows_add_row(&instance->rows, (Row){set, 3});
    return true;
}

static bool read_sets(InstanceParser *parser, Instance *instance, hp_error *error) {
    Lines *lines = &parser->lines;
    Span line = {0};
    next_line(lines, &line);
    Span rest = line;
    if (!span_is(span_trim(span_take_until(&rest, ':')), "elements"))
        return fail_input(error, lines->number, "found %s; expected a line like 'elements: 6'",
                          quote(line).text);
    if (!read_whole_number(span_trim(rest), 0, MOST_ELEMENTS, "the number of elements",
                           lines->number, &instance->element_count, error))
        return false;
    while (next_line(lines, &line))
        if (!read_set(line, lines->number, instance, error))
            return false;
    return true;
}

static void write_sets(const Instance *instance, Text *text) {
    text_printf(text, "elements: %" PRId64 "\n", instance->element_count);
    for (size_t i = 0; i < instance->rows.count; i++) {
        row_write(rows_get(&instance->rows, i), " ", text);
        text_add(text, "\n");
    }
}

static Decision check(const Instance *instance, const Witness *witness, char *reason) {
    const Decision named =
        witness_check_names(witness, (int64_t)instance->rows.count, false, "set", reason);
    if (named != DECIDED_YES)
        return named;
    size_t *covers =
        memory_alloc(witness->memory, (size_t)instance->element_count + 1, sizeof *covers);
    if (!covers)
        return UNDECIDED;
    for (size_t i = 0; i < witness->number_count; i++)
        for (size_t e = 0; e < 3; e++)
            covers[rows_get(&instance->rows, (size_t)witness->numbers[i] - 1).items[e]]++;
    bool good = true;
    for (int64_t element = 1; good && element <= instance->element_count; element++)
        good = covers[element] == 1 || reject(reason, "element %" PRId64 " is in %zu of the sets",
                                              element, covers[element]);
    memory_free(covers);
    return decision_of(good);
}

// Each set is a variable. `covered` says that one of the element's sets so far is chosen.
static void encode(const Instance *instance, Literal *covered, Cnf *cnf) {
    cnf_new_variables(cnf, instance->rows.count);
    for (size_t i = 0; i < instance->rows.number_count; i++) {
        const Literal set = (Literal)(i / 3 + 1);
        Literal *before = &covered[instance->rows.numbers[i]];
        const Literal after = cnf_new_variables(cnf, 1);
        cnf_clause(cnf, -set, after, 0);
        cnf_clause(cnf, -after, set, *before);
        if (*before != 0) {
            cnf_clause(cnf, -*before, after, 0);
            cnf_clause(cnf, -*before, -set, 0);
        }
        *before = after;
    }
    for (int64_t element = 1; element <= instance->element_count; element++)
        cnf_clause(cnf, covered[element], 0, 0);
}

static Decision solve(const Instance *instance, Meter *meter, Witness *witness) {
    if (instance->element_count % 3 != 0)
        return DECIDED_NO;
    Cnf cnf = {.memory = meter->run->memory};
    Literal *covered =
        memory_alloc(cnf.memory, (size_t)instance->element_count + 1, sizeof *covered);
    if (!covered)
        return UNDECIDED;
    encode(instance, covered, &cnf);
    memory_free(covered);
    SatSolver sat = {.cnf = &cnf, .meter = meter};
    const Decision decision = sat_solve(&sat);
    if (decision == DECIDED_YES)
        witness_from_flags(sat.model, (int64_t)instance->rows.count, witness);
    sat_free(&sat);
    cnf_free(&cnf);
    return decision;
}

static uint64_t count_with(int64_t elements, int size) {
    return multiset_count(subset_count(elements, 3), size);
}

static uint64_t count(int size) {
    uint64_t whole = 0;
    for (int64_t elements = 0; size <= LARGEST_WHOLE && elements <= MOST_ELEMENTS_WHOLE; elements++)
        whole += count_with(elements, size);
    return size <= LARGEST_WHOLE ? whole : 2 * (uint64_t)SAMPLES_PER_SIZE;
}

// A sample starts from a cover, so that every element is present. In half of them one set of that
// cover gives way to others that hold its elements.
static void list_sample(InstanceId *place, Instance *instance) {
    Random *random = &place->random;
    const int parts = random_between(random, 2, 2 + place->size / 4);
    int64_t elements[3 * LARGEST_INSTANCE_SIZE];
    int64_t turns[LARGEST_INSTANCE_SIZE];
    instance->element_count = 3 * (int64_t)parts;
    for (int64_t i = 0; i < instance->element_count; i++)
        elements[i] = i + 1;
    for (int i = 0; i < place->size; i++)
        turns[i] = i;
    shuffle_numbers(elements, (size_t)instance->element_count, random);
    shuffle_numbers(turns, (size_t)place->size, random);
    for (int i = 0; i < place->size; i++) {
        const int64_t *part = elements + 3 * turns[i];
        if (place->index % 2 == 1 && turns[i] == 0)
            rows_add_row(&instance->rows, ROW(elements[0], elements[1], elements[3]));
        else if (place->index % 2 == 1 && turns[i] == parts)
            rows_add_row(&instance->rows, ROW(elements[2], elements[3], elements[4]));
        else if (turns[i] < parts)
            rows_add_row(&instance->rows, (Row){part, 3});
        else
            subset_add_random(instance->element_count, 3, random, &instance->rows);
    }
}

static void list(InstanceId *place, Instance *instance) {
    if (place->size > LARGEST_WHOLE) {
        list_sample(place, instance);
        return;
    }
    uint64_t index = place->index;
    for (; index >= count_with(instance->element_count, place->size); instance->element_count++)
        index -= count_with(instance->element_count, place->size);
    int64_t sets[LARGEST_WHOLE];
    multiset_at(subset_count(instance->element_count, 3), place->size, index, sets);
    for (int i = 0; i < place->size; i++)
        subset_add(instance->element_count, 3, (uint64_t)sets[i], &instance->rows);
}

static bool shrink(const Instance *instance, size_t way, Instance *smaller) {
    return shrink_atoms(instance, &way, smaller) || shrink_rows(instance, &way, smaller);
}

const Problem EXACT_COVER = {
    .name = "x3c",
    .example = "elements: 6\n1 2 3\n3 4 5\n4 5 6\n",
    .summary = "do some of the sets of three hold each element exactly once?",
    .witness_form = "set numbers, from 1",
    .read = read_sets,
    .write = write_sets,
    .check = check,
    .solve = solve,
    .size_measure = "sets",
    .exhaustive_up_to = LARGEST_WHOLE,
    .exhaustive_scope = "up to 6 elements",
    .instance_count = count,
    .instance_at = list,
    .shrink = shrink,
};
