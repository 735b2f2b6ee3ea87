// x3c, or exact cover by 3-sets, asks whether some of the given sets of three elements hold each
// element exactly once. A row of an instance is one set, and its three elements are different. A
// witness holds the numbers of the chosen sets, from 1.
#include <assert.h>
#include <inttypes.h>

#include "problems/enumerate.h"
#include "problems/field_table.h"
#include "problems/shrink.h"
#include "problems/witness.h"
#include "problems/wording/wording.h"
#include "sat/cnf.h"

enum { SET_SIZE = 3 };

// ---- Files

// A set may follow its name, as in "S1: 1 2 3".
static bool read_set(const FieldTable *table, size_t index, Instance *instance, hp_error *error) {
    const RowSpelling spelling = table->spellings[index];
    const Row row = rows_get(&table->rows, index);
    const bool is_named =
        spelling.has_key || (row.count == SET_SIZE + 1 && !field_is_number(table, row.items[0]));
    const Row set = {row.items + is_named, row.count - is_named};
    if (set.count != SET_SIZE)
        return fail_input(
            error, spelling.line,
            "this row has %zu fields; expected a set of three elements, such as 1 2 3", set.count);
    for (size_t i = 0; i < SET_SIZE; i++) {
        if (set.items[i] < 1 || set.items[i] > instance->element_count)
            return fail_input(error, spelling.line,
                              "found %s; expected an element, from 1 to %" PRId64,
                              field_quote(table, set.items[i]).text, instance->element_count);
        if (row_contains((Row){set.items, i}, set.items[i]))
            return fail_input(error, spelling.line,
                              "this set has %" PRId64 " twice; expected three different elements",
                              set.items[i]);
    }
    rows_add_row(&instance->rows, set);
    return true;
}

// Returns the first row that has a number. Those before it are titles.
static size_t skip_titles(const FieldTable *table) {
    size_t index = 0;
    while (index < table->rows.count && !row_has_number(table, index))
        index++;
    return index;
}

// Returns true for a row such as "a,b,c" above the sets, or for a key such as "sets:".
static bool has_heading_of_sets(const FieldTable *table, size_t index) {
    return index < table->rows.count && !row_has_number(table, index) &&
           (index + 1 < table->rows.count || rows_get(&table->rows, index).count == 1);
}

// Returns the number of elements that a row gives, or a negative number if it gives none. It may be
// "elements: 6", a list of the elements after such a key, or "6 4" with the number of sets. A
// number alone could be that of the sets, so it counts only if some set has that element.
static int64_t element_count_in(const FieldTable *table, size_t index, size_t first_set) {
    const Row row = rows_get(&table->rows, index);
    const Row sets = {row.items + row.count, table->rows.number_count - table->rows.ends[index]};
    const Field set_count = (Field)(table->rows.count - first_set);
    if (!span_is_among(field_name(table, row.items[0]), "elements universe n u x")) {
        const bool is_count = row.count == 2 ? row.items[1] == set_count
                                             : row.count == 1 && row_contains(sets, row.items[0]);
        return is_count ? row.items[0] : -1;
    }
    if (row.count == 2)
        return row.items[1];
    for (size_t i = 1; i < row.count; i++)
        if (row.items[i] != (Field)i)
            return -1;
    return (int64_t)row.count - 1;
}

static bool read_table(const FieldTable *table, size_t first_line, Instance *instance,
                       hp_error *error) {
    const size_t index = skip_titles(table);
    const bool has_row = index < table->rows.count;
    const size_t first_set = index + 1 + has_heading_of_sets(table, index + 1);
    const int64_t count = has_row ? element_count_in(table, index, first_set) : -1;
    if (count < 0 || count > MAX_ELEMENTS)
        return fail_input(
            error, has_row ? table->spellings[index].line : first_line,
            "expected a line like 'elements: 6' above the sets, with a number from 0 to %d",
            MAX_ELEMENTS);
    instance->element_count = count;
    for (size_t i = first_set; i < table->rows.count; i++)
        if (!read_set(table, i, instance, error))
            return false;
    return true;
}

static bool read_sets(InstanceParser *parser, Instance *instance, hp_error *error) {
    FieldTable table;
    const bool is_read =
        field_table_read(&table, parser->lines, "%", instance->rows.memory, error) &&
        read_table(&table, parser->lines.number + 1, instance, error);
    field_table_free(&table);
    parser->lines.rest.length = 0;
    return is_read;
}

static void write_sets(const Instance *instance, Text *text) {
    text_printf(text, "elements: %" PRId64 "\n", instance->element_count);
    for (size_t i = 0; i < instance->rows.count; i++) {
        row_write(rows_get(&instance->rows, i), " ", text);
        text_add(text, "\n");
    }
}

// ---- Checking and solving

static Decision check_form(const Instance *instance, const Witness *witness, char *reason) {
    return witness_check_choices(witness, (int64_t)instance->rows.count, false, "set", reason);
}

static Decision check(const Instance *instance, const Witness *witness, char *reason) {
    const Decision are_sets = check_form(instance, witness, reason);
    if (are_sets != DECIDED_YES)
        return are_sets;
    size_t *times_covered =
        memory_alloc(witness->memory, (size_t)instance->element_count + 1, sizeof *times_covered);
    if (!times_covered)
        return UNDECIDED;
    for (size_t i = 0; i < witness->number_count; i++) {
        const Row set = rows_get(&instance->rows, (size_t)witness->numbers[i] - 1);
        for (size_t member = 0; member < set.count; member++)
            times_covered[set.items[member]]++;
    }
    bool valid = true;
    for (int64_t element = 1; valid && element <= instance->element_count; element++)
        if (times_covered[element] != 1)
            valid = reject(reason, "element %" PRId64 " is in %zu of the sets", element,
                           times_covered[element]);
    memory_free(times_covered);
    return decision_of(valid);
}

// Writes the formula. Variable s is true if set s is chosen. The sets are taken in order, and
// `covered[element]` is a variable that is true if one of the sets so far is chosen and holds the
// element. It is 0 until a set has held the element. This takes a few clauses for each member of a
// set, where forbidding each pair of overlapping sets would take quadratically many.
static void encode(const Instance *instance, Literal *covered, Cnf *cnf) {
    assert(instance->rows.number_count == SET_SIZE * instance->rows.count);
    cnf_new_variables(cnf, instance->rows.count);
    for (size_t i = 0; i < instance->rows.number_count; i++) {
        const int64_t element = instance->rows.numbers[i];
        assert(element >= 1 && element <= instance->element_count);
        const Literal chosen = (Literal)(i / SET_SIZE + 1);
        const Literal before = covered[element];
        const Literal after = cnf_new_variables(cnf, 1);
        // `after` is true exactly if `chosen` or `before` is, and those two are not both true.
        cnf_clause(cnf, -chosen, after, 0);
        cnf_clause(cnf, -after, chosen, before);
        if (before != 0) {
            cnf_clause(cnf, -before, after, 0);
            cnf_clause(cnf, -before, -chosen, 0);
        }
        covered[element] = after;
    }
    // An element that is in no set gives the empty clause, which is false.
    for (int64_t element = 1; element <= instance->element_count; element++)
        cnf_clause(cnf, covered[element], 0, 0);
}

static Decision solve(const Instance *instance, Meter *meter, Witness *witness) {
    if (instance->element_count % SET_SIZE != 0)
        return DECIDED_NO;
    Cnf cnf = {.memory = meter->run->memory};
    Literal *covered =
        memory_alloc(cnf.memory, (size_t)instance->element_count + 1, sizeof *covered);
    if (!covered)
        return UNDECIDED;
    encode(instance, covered, &cnf);
    memory_free(covered);
    return witness_find_by_sat(&cnf, (int64_t)instance->rows.count, witness_from_flags, meter,
                               witness);
}

// ---- Small instances

// The size of an instance is its number of sets. The exhaustive sizes hold every multiset of sets,
// for each number of elements in turn.
enum { EXHAUSTIVE_UP_TO = 3, MAX_ELEMENTS_IF_EXHAUSTIVE = 6 };

static uint64_t count_with_elements(int64_t element_count, int size) {
    return multiset_count(subset_count(element_count, SET_SIZE), size);
}

static uint64_t instance_count(int size) {
    // There are two kinds of sample, and each has the usual number.
    if (size > EXHAUSTIVE_UP_TO)
        return 2 * (uint64_t)SAMPLES_PER_SIZE;
    uint64_t count = 0;
    for (int64_t elements = 0; elements <= MAX_ELEMENTS_IF_EXHAUSTIVE; elements++)
        count += count_with_elements(elements, size);
    return count;
}

static void build_exhaustive(int size, uint64_t index, Instance *instance) {
    int64_t elements = 0;
    for (; index >= count_with_elements(elements, size); elements++)
        index -= count_with_elements(elements, size);
    instance->element_count = elements;
    int64_t set_indices[EXHAUSTIVE_UP_TO];
    multiset_at(subset_count(elements, SET_SIZE), size, index, set_indices);
    for (int i = 0; i < size; i++)
        subset_add_row(elements, SET_SIZE, (uint64_t)set_indices[i], &instance->rows);
}

// A sample is a random exact cover among random other sets, so every element is in some set. In a
// sample with an odd index the cover is broken: its set {a, b, c} gives way to {a, b, d} and
// {c, d, e}, which overlap. The answer may then be no, and not for the simple reason that an
// element is missing.
static void build_sample(InstanceId *id, Instance *instance) {
    Random *random = &id->random;
    const int cover_size = random_between(random, 2, 2 + id->size / 4);
    assert(cover_size < id->size);
    const int64_t element_count = SET_SIZE * (int64_t)cover_size;
    instance->element_count = element_count;

    // The cover takes the shuffled elements three at a time. The sets are numbered with those of
    // the cover first, and are written in the order of `set_order`.
    int64_t elements[SET_SIZE * LARGEST_INSTANCE_SIZE];
    int64_t set_order[LARGEST_INSTANCE_SIZE];
    for (int64_t i = 0; i < element_count; i++)
        elements[i] = i + 1;
    for (int i = 0; i < id->size; i++)
        set_order[i] = i;
    shuffle_numbers(elements, (size_t)element_count, random);
    shuffle_numbers(set_order, (size_t)id->size, random);

    const bool is_broken = id->index % 2 == 1;
    for (int i = 0; i < id->size; i++) {
        const int64_t set = set_order[i];
        if (is_broken && set == 0)
            rows_add_row(&instance->rows, ROW(elements[0], elements[1], elements[3]));
        else if (is_broken && set == cover_size)
            rows_add_row(&instance->rows, ROW(elements[2], elements[3], elements[4]));
        else if (set < cover_size)
            rows_add_row(&instance->rows, (Row){elements + SET_SIZE * set, SET_SIZE});
        else
            subset_add_row(element_count, SET_SIZE,
                           subset_random_index(element_count, SET_SIZE, random), &instance->rows);
    }
}

static void instance_at(InstanceId *id, Instance *instance) {
    assert(id->size <= LARGEST_INSTANCE_SIZE && id->index < instance_count(id->size));
    if (id->size <= EXHAUSTIVE_UP_TO)
        build_exhaustive(id->size, id->index, instance);
    else
        build_sample(id, instance);
}

static bool shrink(const Instance *instance, size_t index, Instance *smaller) {
    return shrink_by_element(instance, &index, smaller) || shrink_by_row(instance, &index, smaller);
}

const Problem EXACT_COVER = {
    .name = "x3c",
    .summary = "do some of the sets of three hold each element exactly once?",
    .witness_form = "set numbers, from 1",
    .title = "Exact Cover",
    .question = "Can some of the sets be chosen so that each element is in exactly one of them?",
    .examples = {"elements: 6\n1 2 3\n3 4 5\n4 5 6\n"},
    .wording = &SETS_WORDING,
    .check_form = check_form,
    .read = read_sets,
    .write = write_sets,
    .check = check,
    .solve = solve,
    .size_measure = "sets",
    .exhaustive_up_to = EXHAUSTIVE_UP_TO,
    .exhaustive_scope = "up to 6 elements",
    .instance_count = instance_count,
    .instance_at = instance_at,
    .shrink = shrink,
};
