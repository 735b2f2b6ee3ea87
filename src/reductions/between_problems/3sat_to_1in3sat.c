// 3sat to 1in3sat, after Schaefer. A clause of the target, written in braces, must have exactly one
// true variable, and it cannot hold a negation.
//
// So each variable x gets a partner x' that stands for its negation, and the clause {x, x'} makes
// the two differ. Each clause (a or b or c) then becomes three, with four new variables p, q, r, s:
//
//     {a', p, q}  {b, q, r}  {c', r, s}
//
// If a and c are false, then a' and c' are true, which makes q and r false, so b must be true. In
// every other case `forward` finds values for the new variables.
//
// With n variables in the source, x keeps its number, x' is n + x, and the new variables follow. A
// shorter clause repeats its last literal, and an empty clause stays empty.
#include <assert.h>

#include "base/numeric.h"
#include "reductions/reduction.h"

// Returns literal 0, 1 or 2 of the clause, or its last if it is too short.
static int64_t literal_at(Row clause, size_t index) {
    assert(clause.count >= 1 && clause.count <= 3);
    return clause.items[min_size(index, clause.count - 1)];
}

// Returns the variable of the target that is true exactly if the literal is.
static int64_t variable_for(const Instance *source, int64_t literal) {
    assert(literal != 0);
    return literal > 0 ? literal : source->element_count - literal;
}

static bool map(const Instance *source, Instance *target, hp_error *error) {
    const int64_t variables = source->element_count;
    const int64_t clauses = (int64_t)source->rows.count;
    if (!check_target_size(2 * variables + 4 * clauses, 2 * variables + 9 * clauses, error))
        return false;
    target->element_count = 2 * variables;
    for (int64_t variable = 1; variable <= variables; variable++)
        rows_add_row(&target->rows, ROW(variable, variable_for(source, -variable)));
    for (size_t i = 0; i < source->rows.count; i++) {
        const Row clause = rows_get(&source->rows, i);
        if (clause.count == 0) {
            rows_end(&target->rows);
            continue;
        }
        const int64_t p = ++target->element_count;
        const int64_t q = ++target->element_count;
        const int64_t r = ++target->element_count;
        const int64_t s = ++target->element_count;
        rows_add_row(&target->rows, ROW(variable_for(source, -literal_at(clause, 0)), p, q));
        rows_add_row(&target->rows, ROW(variable_for(source, literal_at(clause, 1)), q, r));
        rows_add_row(&target->rows, ROW(variable_for(source, -literal_at(clause, 2)), r, s));
    }
    return true;
}

static void forward(const Instance *source, const Witness *of_source, Witness *of_target) {
    const int64_t variables = source->element_count;
    bool *is_true = witness_to_flags(of_source, variables);
    of_target->failed = !is_true;
    if (!is_true)
        return;
    witness_from_values(is_true, variables, of_target);
    for (int64_t x = 1; x <= variables; x++)
        rows_add(of_target, is_true[x] ? -(variables + x) : variables + x);
    int64_t next_variable = 2 * variables + 1;
    for (size_t i = 0; i < source->rows.count; i++) {
        const Row clause = rows_get(&source->rows, i);
        if (clause.count == 0)
            continue;
        const bool a = literal_is_true(is_true, literal_at(clause, 0));
        const bool b = literal_is_true(is_true, literal_at(clause, 1));
        const bool c = literal_is_true(is_true, literal_at(clause, 2));
        const bool q = a && !b;
        const bool r = !a && !b;
        const bool p = a && !q;
        const bool s = c && !r;
        const bool new_is_true[] = {p, q, r, s};
        for (size_t j = 0; j < COUNT_OF(new_is_true); j++, next_variable++)
            rows_add(of_target, new_is_true[j] ? next_variable : -next_variable);
    }
    memory_free(is_true);
}

static void back(const Instance *source, const Witness *of_target, Witness *of_source) {
    witness_from_first_variables(of_target, source->element_count, of_source);
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    const int64_t variables = source->element_count;
    names_copy_variables(of_target, of_source, variables);
    for (int64_t x = 1; x <= variables; x++) {
        const Phrase variable = variable_name(of_source, x);
        parts_add(
            &of_target->elements, variables + x,
            phrase_of("The variable is new, and must be the opposite of %s.", variable.text).text,
            "not %s", variable.text);
        parts_add(&of_target->rows, x, "So the variable and its negation must differ.",
                  "one value for %s", variable.text);
    }
    int64_t last_variable = 2 * variables;
    int64_t last_clause = variables;
    for (size_t i = 0; i < source->rows.count; i++) {
        const Phrase clause = clause_name(of_source, i);
        const bool is_empty = rows_get(&source->rows, i).count == 0;
        const Phrase of_test =
            phrase_of("The three tests of %s can all pass exactly if it is true.", clause.text);
        const Phrase of_variable = phrase_of(
            "The variable is new, and takes up the slack in the tests of %s.", clause.text);
        for (int test = 1; test <= (is_empty ? 1 : 3); test++)
            parts_add(&of_target->rows, ++last_clause, of_test.text, "test %d of %s", test,
                      clause.text);
        for (const char *letter = is_empty ? "" : "pqrs"; *letter; letter++)
            parts_add(&of_target->elements, ++last_variable, of_variable.text, "%c of %s", *letter,
                      clause.text);
    }
}

const ProblemReduction THREE_SAT_TO_ONE_IN_THREE = {
    .from = &THREE_SAT,
    .to = &ONE_IN_THREE_SAT,
    .summary = "three clauses for each, and one for each variable",
    .idea =
        "Each variable gets a partner that stands for its negation. A clause (a or b or c) becomes "
        "the three tests (not a, p, q), (b, q, r) and (not c, r, s), with four new variables. If "
        "a, b and c are all false, the outer tests force q and r to be false, and so the middle "
        "one has no true variable. In every other case, all three tests can get exactly one.",
    .map = map,
    .name = name,
    .forward = forward,
    .back = back,
};
