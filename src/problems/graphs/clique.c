// The two problems that ask for k vertices of a graph. In clique, every two of them must be joined
// by an edge. In independent-set, no two of them may be.
//
// A row of an instance is an edge (see graph_formats.h). A witness holds the vertices, and may have
// more than k of them.
#include <assert.h>
#include <inttypes.h>

#include "problems/enumerate.h"
#include "problems/graphs/clique_search.h"
#include "problems/graphs/formats/graph_formats.h"
#include "problems/shrink.h"
#include "problems/witness.h"

// ---- Checking and solving

static bool joins_chosen_vertices(Row edge, const bool *chosen) {
    assert(edge.count == 2 && edge.items[0] < edge.items[1]);
    return chosen[edge.items[0]] && chosen[edge.items[1]];
}

static bool check_none_joined(const Instance *graph, const bool *chosen, char *reason) {
    for (size_t i = 0; i < graph->rows.count; i++) {
        const Row edge = rows_get(&graph->rows, i);
        if (joins_chosen_vertices(edge, chosen))
            return reject(reason, "vertices %s and %s are joined",
                          label_shown(&graph->labels, edge.items[0]).text,
                          label_shown(&graph->labels, edge.items[1]).text);
    }
    return true;
}

// No edge is repeated, so it is enough to count the edges among the `count` chosen vertices.
static bool check_all_joined(const Instance *graph, const bool *chosen, int64_t count,
                             char *reason) {
    int64_t missing = count * (count - 1) / 2;
    for (size_t i = 0; i < graph->rows.count; i++)
        missing -= joins_chosen_vertices(rows_get(&graph->rows, i), chosen);
    assert(missing >= 0);
    if (missing > 0)
        return reject(reason, "%" PRId64 " of the pairs of these vertices %s not joined", missing,
                      missing == 1 ? "is" : "are");
    return true;
}

static Decision check(const Instance *graph, const Witness *witness, VertexSetKind kind,
                      char *reason) {
    const Decision are_vertices =
        witness_check_choices(witness, graph->element_count, false, "vertex", reason);
    if (are_vertices != DECIDED_YES)
        return are_vertices;
    const int64_t count = (int64_t)witness->number_count;
    if (count < graph->k)
        return decision_of(
            reject(reason, "it has %" PRId64 " of the %" PRId64 " vertices", count, graph->k));
    bool *chosen = witness_to_flags(witness, graph->element_count);
    if (!chosen)
        return UNDECIDED;
    const bool valid = kind == ALL_JOINED ? check_all_joined(graph, chosen, count, reason)
                                          : check_none_joined(graph, chosen, reason);
    memory_free(chosen);
    return decision_of(valid);
}

static Decision check_clique(const Instance *graph, const Witness *witness, char *reason) {
    return check(graph, witness, ALL_JOINED, reason);
}

static Decision check_independent_set(const Instance *graph, const Witness *witness, char *reason) {
    return check(graph, witness, NONE_JOINED, reason);
}

static Decision solve_clique(const Instance *graph, Meter *meter, Witness *witness) {
    return clique_search(graph, ALL_JOINED, meter, witness);
}

static Decision solve_independent_set(const Instance *graph, Meter *meter, Witness *witness) {
    return clique_search(graph, NONE_JOINED, meter, witness);
}

// ---- Small instances

// The size of an instance is its number of vertices. The exhaustive sizes pair every graph with
// every k from 0 to one more than that number.
enum {
    EXHAUSTIVE_UP_TO = 5,
    SHUFFLED_FROM = 5, // From this size on, the edges come in a random order.
    MAX_PAIRS = LARGEST_INSTANCE_SIZE * (LARGEST_INSTANCE_SIZE - 1) / 2,
};

static uint64_t choices_of_k(int vertices) {
    return (uint64_t)vertices + 2;
}

static uint64_t instance_count(int size) {
    if (size > EXHAUSTIVE_UP_TO)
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

static void instance_at(InstanceId *id, Instance *graph) {
    assert(id->size <= LARGEST_INSTANCE_SIZE && id->index < instance_count(id->size));
    // Only a sample uses this, but it is drawn for every size, and the shuffle depends on that.
    const uint32_t percent_joined = (uint32_t)random_between(&id->random, 20, 80);
    int64_t joined_pairs[MAX_PAIRS];
    const size_t edges = id->size <= EXHAUSTIVE_UP_TO
                             ? choose_exhaustive(id, &graph->k, joined_pairs)
                             : choose_sample(id, percent_joined, &graph->k, joined_pairs);
    if (id->size >= SHUFFLED_FROM)
        shuffle_numbers(joined_pairs, edges, &id->random);
    graph->element_count = id->size;
    for (size_t i = 0; i < edges; i++)
        subset_add_row(id->size, 2, (uint64_t)joined_pairs[i], &graph->rows);
}

// Drops a vertex or an edge, or lowers k.
static bool shrink(const Instance *graph, size_t index, Instance *smaller) {
    return shrink_by_element(graph, &index, smaller) || shrink_by_row(graph, &index, smaller) ||
           shrink_by_k(graph, &index, smaller);
}

// ---- The tables

#define SHARED_ENTRIES                                                                             \
    .witness_form = "vertices, as the file names them", .takes_k = true, .formats = GRAPH_FORMATS, \
    .read = graph_read, .write = graph_write, .accept_bytes = graph_accept_bytes,                  \
    .size_measure = "vertices", .exhaustive_up_to = EXHAUSTIVE_UP_TO,                              \
    .exhaustive_scope = "labelled graphs, with k from 0 to one more than the vertices",            \
    .instance_count = instance_count, .instance_at = instance_at, .shrink = shrink

const Problem CLIQUE = {
    SHARED_ENTRIES,
    .name = "clique",
    .summary = "has a graph k vertices that are all joined? (DIMACS, edge list, matrix, ...)",
    .example = "c k 3\np edge 4 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n",
    .check = check_clique,
    .solve = solve_clique,
};

const Problem INDEPENDENT_SET = {
    SHARED_ENTRIES,
    .name = "independent-set",
    .summary = "has a graph k vertices with no edge among them?",
    .example = "c k 2\np edge 3 2\ne 1 2\ne 2 3\n",
    .check = check_independent_set,
    .solve = solve_independent_set,
};
