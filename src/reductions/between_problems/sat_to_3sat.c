// Karp's split of a long clause, with new variables p, q, ...:
//
//     (a b c d e)  ->  (a b p) (-p c q) (-q d e)
//
// Clauses of up to three literals stay as they are.
#include "reductions/reduction.h"

static bool map(const Instance *source, Instance *target, hp_error *error) {
    int64_t added = 0;
    for (size_t c = 0; c < source->rows.count; c++)
        if (rows_get(&source->rows, c).count > 3)
            added += (int64_t)rows_get(&source->rows, c).count - 3;
    if (!check_target_size(source->element_count + added,
                           (int64_t)source->rows.number_count + 2 * added, error))
        return false;
    target->element_count = source->element_count;
    for (size_t c = 0; c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        for (size_t i = 0; i < clause.count; i++) {
            if (i >= 2 && i + 1 < clause.count) {
                rows_add(&target->rows, ++target->element_count);
                rows_end(&target->rows);
                rows_add(&target->rows, -target->element_count);
            }
            rows_add(&target->rows, clause.items[i]);
        }
        rows_end(&target->rows);
    }
    return true;
}

// A new variable is true while no literal before it is.
static void forward(const Instance *source, const Witness *witness, Witness *of_target) {
    bool *values = witness_to_flags(witness, source->element_count);
    of_target->failed = !values;
    if (!values)
        return;
    witness_from_values(values, source->element_count, of_target);
    int64_t variable = source->element_count;
    for (size_t c = 0; c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        bool satisfied = false;
        for (size_t i = 0; i < clause.count; i++) {
            if (i >= 2 && i + 1 < clause.count)
                rows_add(of_target, ++variable * (satisfied ? -1 : 1));
            satisfied |= literal_is_true(values, clause.items[i]);
        }
    }
    memory_free(values);
}

static void back(const Instance *source, const Witness *of_target, Witness *witness) {
    witness_from_first_variables(of_target, source->element_count, witness);
}

const ProblemReduction SAT_TO_THREE_SAT = {&SAT, &THREE_SAT, "splits long clauses",
                                           map,  forward,    back};
