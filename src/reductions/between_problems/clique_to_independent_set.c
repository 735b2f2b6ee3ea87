// The complement graph, with the same k and the same witness.
#include "reductions/reduction.h"

static bool map(const Instance *source, Instance *target, hp_error *error) {
    const int64_t vertices = target->element_count = source->element_count;
    const size_t edges = source->rows.count;
    target->k = source->k;
    if (!check_target_size(vertices, vertices * (vertices - 1) - 2 * (int64_t)edges, error))
        return false;
    int64_t *sorted = memory_alloc(target->rows.memory, edges + 1, sizeof *sorted);
    if (!sorted)
        return fail_memory(error, target->rows.memory);
    for (size_t i = 0; i < edges; i++)
        sorted[i] = source->rows.numbers[2 * i] * vertices + source->rows.numbers[2 * i + 1];
    sort_numbers(sorted, edges);
    const int64_t *next = sorted;
    for (int64_t low = 1; low < vertices; low++) {
        for (int64_t high = low + 1; high <= vertices; high++) {
            if (*next == low * vertices + high)
                next++;
            else
                rows_add_row(&target->rows, ROW(low, high));
        }
    }
    memory_free(sorted);
    return true;
}

static void copy(const Instance *source, const Witness *from, Witness *to) {
    (void)source;
    rows_add_row(to, rows_all(from));
}

const ProblemReduction CLIQUE_TO_INDEPENDENT_SET = {
    &CLIQUE, &INDEPENDENT_SET, "the complement graph", map, copy, copy};
