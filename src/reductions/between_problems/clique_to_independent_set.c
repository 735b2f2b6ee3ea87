// clique to independent-set. The target is the complement graph, which joins exactly the pairs that
// the source does not. A clique of the one is an independent set of the other, so k and the witness
// stay the same.
#include <assert.h>

#include "reductions/reduction.h"

// Returns a positive number for the pair. These numbers rise with `low`, and then with `high`.
static int64_t pair_number(int64_t vertices, int64_t low, int64_t high) {
    assert(low >= 1 && low < high && high <= vertices);
    return low * vertices + high;
}

// It goes through all pairs in order, and through the source's sorted edges alongside.
static bool map(const Instance *source, Instance *target, hp_error *error) {
    const int64_t vertices = source->element_count;
    const size_t edges = source->rows.count;
    target->element_count = vertices;
    target->k = source->k;
    if (!name_set_add_all(&target->labels, &source->labels))
        return fail_memory(error, target->rows.memory);
    if (!check_target_size(vertices, vertices * (vertices - 1) - 2 * (int64_t)edges, error))
        return false;
    // The extra entry stays 0, which is the number of no pair, and so marks the end.
    int64_t *sorted = memory_alloc(target->rows.memory, edges + 1, sizeof *sorted);
    if (!sorted)
        return fail_memory(error, target->rows.memory);
    for (size_t i = 0; i < edges; i++) {
        const int64_t *ends = rows_get(&source->rows, i).items;
        sorted[i] = pair_number(vertices, ends[0], ends[1]);
    }
    sort_numbers(sorted, edges);
    size_t next_edge = 0;
    for (int64_t low = 1; low < vertices; low++) {
        for (int64_t high = low + 1; high <= vertices; high++) {
            if (sorted[next_edge] == pair_number(vertices, low, high))
                next_edge++;
            else
                rows_add_row(&target->rows, ROW(low, high));
        }
    }
    assert(next_edge == edges && "the source has no edge twice");
    memory_free(sorted);
    return true;
}

static void copy_witness(const Instance *source, const Witness *from, Witness *to) {
    (void)source;
    rows_add_row(to, rows_all(from));
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    names_copy_choices(of_target, of_source, 0);
    for (int64_t vertex = 1; vertex <= source->element_count; vertex++)
        parts_add(&of_target->elements, vertex, parts_note(&of_source->elements, vertex), "%s",
                  vertex_short_name(of_source, vertex).text);
}

const ProblemReduction CLIQUE_TO_INDEPENDENT_SET = {
    .from = &CLIQUE,
    .to = &INDEPENDENT_SET,
    .summary = "the complement graph",
    .idea =
        "Two vertices are now joined exactly if they were not joined before. So an edge means that "
        "its ends cannot both be chosen, and a clique becomes a set with no edge inside it.",
    .map = map,
    .name = name,
    .forward = copy_witness,
    .back = copy_witness,
};
