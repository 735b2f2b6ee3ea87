// After Karp. Each place of a literal is a vertex. Two are joined if they are in different clauses
// and do not contradict each other, and k is the number of clauses.
#include "base/numeric.h"
#include "reductions/reduction.h"

static bool map(const Instance *source, Instance *target, hp_error *error) {
    const Row literals = rows_all(&source->rows);
    target->element_count = (int64_t)literals.count;
    target->k = (int64_t)source->rows.count;
    if (!check_target_size(target->element_count,
                           target->element_count * (target->element_count - 1), error))
        return false;
    for (size_t clause = 0, low = 0; clause < source->rows.count; clause++)
        for (; low < source->rows.ends[clause]; low++)
            for (size_t high = source->rows.ends[clause]; high < literals.count; high++)
                if (literals.items[low] != -literals.items[high])
                    rows_add_row(&target->rows, ROW((int64_t)low + 1, (int64_t)high + 1));
    return true;
}

static void forward(const Instance *source, const Witness *witness, Witness *of_target) {
    bool *values = witness_to_flags(witness, source->element_count);
    of_target->failed = !values;
    for (size_t c = 0; values && c < source->rows.count; c++) {
        const Row clause = rows_get(&source->rows, c);
        rows_add(of_target, clause.items - source->rows.numbers + 1 +
                                (int64_t)first_true_literal(values, clause));
    }
    memory_free(values);
}

static void back(const Instance *source, const Witness *of_target, Witness *witness) {
    Witness literals = {.memory = witness->memory};
    for (size_t i = 0; i < of_target->number_count; i++)
        rows_add(&literals, source->rows.numbers[of_target->numbers[i] - 1]);
    witness_from_first_variables(&literals, source->element_count, witness);
    rows_free(&literals);
}

const ProblemReduction THREE_SAT_TO_CLIQUE = {
    &THREE_SAT, &CLIQUE, "a vertex for each literal of each clause", map, forward, back};
