// After Schaefer. Each variable x gets a partner x' for its negation, and the clause {x, x'}. A
// clause (a b c) becomes, with new variables p, q, r, s:
//
//     {a', p, q}  {b, q, r}  {c', r, s}
//
// A shorter clause repeats its last literal, and an empty one stays empty.
#include "base/numeric.h"
#include "reductions/reduction.h"

static int64_t literal_at(Row clause, size_t place) {
    return clause.items[min_size(place, clause.count - 1)];
}

static int64_t variable_for(const Instance *source, int64_t literal) {
    return literal > 0 ? literal : source->element_count - literal;
}

static bool map(const Instance *source, Instance *target, hp_error *error) {
    const int64_t clauses = (int64_t)source->rows.count;
    if (!check_target_size(2 * source->element_count + 4 * clauses,
                           2 * source->element_count + 9 * clauses, error))
        return false;
    target->element_count = 2 * source->element_count;
    for (int64_t variable = 1; variable <= source->element_count; variable++)
        rows_add_row(&target->rows, ROW(variable, variable_for(source, -variable)));
    for (size_t c = 0; c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        if (clause.count == 0) {
            rows_end(&target->rows);
            continue;
        }
        for (size_t i = 0; i < 3; i++) {
            const int64_t literal = i == 1 ? literal_at(clause, i) : -literal_at(clause, i);
            const int64_t first = target->element_count + 1 + (int64_t)i;
            rows_add_row(&target->rows, ROW(variable_for(source, literal), first, first + 1));
        }
        target->element_count += 4;
    }
    return true;
}

static void forward(const Instance *source, const Witness *witness, Witness *of_target) {
    bool *values = witness_to_flags(witness, source->element_count);
    of_target->failed = !values;
    if (!values)
        return;
    witness_from_values(values, source->element_count, of_target);
    int64_t variable = source->element_count;
    for (int64_t x = 1; x <= source->element_count; x++)
        rows_add(of_target, ++variable * (values[x] ? -1 : 1));
    for (size_t index = 0; index < source->rows.count; index++) {
        const Row clause = rows_get(&source->rows, index);
        const bool a = literal_is_true(values, literal_at(clause, 0));
        const bool b = literal_is_true(values, literal_at(clause, 1));
        const bool c = literal_is_true(values, literal_at(clause, 2));
        const bool q = a && !b;
        const bool r = !a && !b;
        const bool added[] = {a && !q, q, r, c && !r};
        for (size_t i = 0; i < COUNT_OF(added); i++)
            rows_add(of_target, ++variable * (added[i] ? 1 : -1));
    }
    memory_free(values);
}

static void back(const Instance *source, const Witness *of_target, Witness *witness) {
    witness_from_first_variables(of_target, source->element_count, witness);
}

const ProblemReduction THREE_SAT_TO_ONE_IN_THREE = {
    &THREE_SAT, &ONE_IN_THREE_SAT, "three clauses for each, and one for each variable",
    map,        forward,           back};
