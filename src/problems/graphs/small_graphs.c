#include "problems/graphs/small_graphs.h"

#include <assert.h>

#include "problems/enumerate.h"
#include "problems/shrink.h"
#include "problems/witness.h"

enum {
    SHUFFLED_FROM = 5, // From this size on, the edges come in a random order.
    MAX_PAIRS = LARGEST_INSTANCE_SIZE * (LARGEST_INSTANCE_SIZE - 1) / 2,
};

static uint64_t choices_of_k(int vertices) {
    return (uint64_t)vertices + 2;
}

uint64_t small_graph_count(int size) {
    if (size > GRAPHS_EXHAUSTIVE_UP_TO)
        return SAMPLES_PER_SIZE;
    return choices_of_k(size) << subset_count(size, 2);
}

// Writes the indices of the pairs of vertices that are joined, and returns their number. The index
// of the instance gives k, and a bit for each pair.
static size_t choose_exhaustive(const InstanceId *id, int64_t *k, int64_t *joined_pairs) {
    *k = (int64_t)(id->index % choices_of_k(id->size));
    const uint64_t pair_bits = id->index / choices_of_k(id->size);
    size_t count = 0;
    for (uint64_t pair = 0; pair < subset_count(id->size, 2); pair++)
        if (pair_bits >> pair & 1)
            joined_pairs[count++] = (int64_t)pair;
    return count;
}

// Does the same for a sample, in which each pair is joined with the same chance. The range of k is
// small, because a random graph has no large clique.
static size_t choose_sample(InstanceId *id, uint32_t percent_joined, int64_t *k,
                            int64_t *joined_pairs) {
    *k = random_between(&id->random, 2, 2 + id->size / 3);
    size_t count = 0;
    for (uint64_t pair = 0; pair < subset_count(id->size, 2); pair++)
        if (random_below(&id->random, 100) < percent_joined)
            joined_pairs[count++] = (int64_t)pair;
    return count;
}

void small_graph_at(InstanceId *id, Instance *graph) {
    assert(id->size <= LARGEST_INSTANCE_SIZE && id->index < small_graph_count(id->size));
    // Only a sample uses this, but it is drawn for every size, and the shuffle depends on that.
    const uint32_t percent_joined = (uint32_t)random_between(&id->random, 20, 80);
    int64_t joined_pairs[MAX_PAIRS];
    const size_t edges = id->size <= GRAPHS_EXHAUSTIVE_UP_TO
                             ? choose_exhaustive(id, &graph->k, joined_pairs)
                             : choose_sample(id, percent_joined, &graph->k, joined_pairs);
    if (id->size >= SHUFFLED_FROM)
        shuffle_numbers(joined_pairs, edges, &id->random);
    graph->element_count = id->size;
    for (size_t i = 0; i < edges; i++)
        subset_add_row(id->size, 2, (uint64_t)joined_pairs[i], &graph->rows);
}

// Drops a vertex or an edge, or lowers k.
bool small_graph_shrink(const Instance *graph, size_t index, Instance *smaller) {
    return shrink_by_element(graph, &index, smaller) || shrink_by_row(graph, &index, smaller) ||
           shrink_by_k(graph, &index, smaller);
}

Decision vertex_set_check_form(const Instance *graph, const Witness *witness, char *reason) {
    return witness_check_choices(witness, graph->element_count, false, "vertex", reason);
}
