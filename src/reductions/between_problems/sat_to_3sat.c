// sat to 3sat, by Karp's split of a long clause. With new variables p and q,
//
//     (a b c d e)  ->  (a b p) (-p c q) (-q d e)
//
// A new variable says that a later literal of the clause must be true. Each can satisfy only one of
// the two short clauses that it stands in, and there is one short clause more than there are new
// variables. So some literal of the long clause must be true.
//
// Clauses of up to three literals stay as they are. The new variables follow those of the source.
#include <assert.h>
#include <inttypes.h>

#include "reductions/reduction.h"

// Returns true if a new short clause starts at this literal. The first short clause has two
// literals of the long one, and so has the last.
static bool is_split_before(Row clause, size_t index) {
    return index >= 2 && index + 1 < clause.count;
}

static bool map(const Instance *source, Instance *target, hp_error *error) {
    int64_t new_variables = 0;
    for (size_t c = 0; c < source->rows.count; c++)
        if (rows_get(&source->rows, c).count > 3)
            new_variables += (int64_t)rows_get(&source->rows, c).count - 3;
    if (!check_target_size(source->element_count + new_variables,
                           (int64_t)source->rows.number_count + 2 * new_variables, error))
        return false;
    target->element_count = source->element_count;
    for (size_t c = 0; c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        for (size_t i = 0; i < clause.count; i++) {
            if (is_split_before(clause, i)) {
                const int64_t variable = ++target->element_count;
                rows_add(&target->rows, variable);
                rows_end(&target->rows);
                rows_add(&target->rows, -variable);
            }
            rows_add(&target->rows, clause.items[i]);
        }
        rows_end(&target->rows);
    }
    assert(target->element_count == source->element_count + new_variables);
    return true;
}

// A new variable is true if no literal before it in its clause is.
static void forward(const Instance *source, const Witness *of_source, Witness *of_target) {
    bool *is_true = witness_to_flags(of_source, source->element_count);
    of_target->failed = !is_true;
    if (!is_true)
        return;
    witness_from_values(is_true, source->element_count, of_target);
    int64_t variable = source->element_count;
    for (size_t c = 0; c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        bool satisfied = false;
        for (size_t i = 0; i < clause.count; i++) {
            if (is_split_before(clause, i)) {
                variable++;
                rows_add(of_target, satisfied ? -variable : variable);
            }
            satisfied |= literal_is_true(is_true, clause.items[i]);
        }
    }
    memory_free(is_true);
}

static void back(const Instance *source, const Witness *of_target, Witness *of_source) {
    witness_from_first_variables(of_target, source->element_count, of_source);
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    names_copy_variables(of_target, of_source, source->element_count);
    int64_t helpers = 0;
    int64_t short_clauses = 0;
    for (size_t c = 0; c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        const Phrase whole = clause_name(of_source, c);
        const size_t parts = clause.count > 3 ? clause.count - 2 : 1;
        if (parts == 1)
            parts_add(&of_target->rows, ++short_clauses, "", "%s", whole.text);
        for (size_t part = 1; parts > 1 && part <= parts; part++) {
            parts_add(&of_target->rows, ++short_clauses,
                      phrase_of("It is a part of the long %s.", whole.text).text, "%s.%zu",
                      whole.text, part);
            if (part == parts)
                continue;
            helpers++;
            parts_add(
                &of_target->elements, source->element_count + helpers,
                phrase_of("The variable is new, and says that a literal after %s.%zu is true.",
                          whole.text, part)
                    .text,
                "helper %" PRId64, helpers);
        }
    }
}

const ProblemReduction SAT_TO_THREE_SAT = {
    .from = &SAT,
    .to = &THREE_SAT,
    .summary = "splits long clauses",
    .idea = "A clause of more than three literals is cut into short ones. A new helper variable "
            "links each to the next, and can satisfy only one of the two, so one of the old "
            "literals must still be true.",
    .map = map,
    .name = name,
    .forward = forward,
    .back = back,
};
