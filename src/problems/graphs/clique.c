// clique and independent-set. A witness may have more than k vertices.
#include <inttypes.h>

#include "problems/enumerate.h"
#include "problems/graphs/clique_search.h"
#include "problems/graphs/graph_formats.h"
#include "problems/witness.h"

enum { LARGEST_WHOLE = 5, MOST_PAIRS = LARGEST_INSTANCE_SIZE * (LARGEST_INSTANCE_SIZE - 1) / 2 };

static bool check_apart(const Instance *graph, const bool *chosen, char *reason) {
    for (size_t i = 0; i < graph->rows.count; i++) {
        const int64_t *ends = rows_get(&graph->rows, i).items;
        if (chosen[ends[0]] && chosen[ends[1]])
            return reject(reason, "vertices %" PRId64 " and %" PRId64 " are joined", ends[0],
                          ends[1]);
    }
    return true;
}

static bool check_joined(const Instance *graph, const bool *chosen, int64_t count, char *reason) {
    int64_t missing = count * (count - 1) / 2;
    for (size_t i = 0; i < graph->rows.count; i++) {
        const int64_t *ends = rows_get(&graph->rows, i).items;
        missing -= chosen[ends[0]] && chosen[ends[1]];
    }
    return missing == 0 ||
           reject(reason, "%" PRId64 " of the pairs of these vertices %s not joined", missing,
                  missing == 1 ? "is" : "are");
}

static Decision check(const Instance *graph, const Witness *witness, bool apart, char *reason) {
    const Decision named =
        witness_check_names(witness, graph->element_count, false, "vertex", reason);
    const int64_t count = (int64_t)witness->number_count;
    if (named != DECIDED_YES)
        return named;
    if (count < graph->k)
        return decision_of(
            reject(reason, "it has %" PRId64 " of the %" PRId64 " vertices", count, graph->k));
    bool *chosen = witness_to_flags(witness, graph->element_count);
    if (!chosen)
        return UNDECIDED;
    const bool good =
        apart ? check_apart(graph, chosen, reason) : check_joined(graph, chosen, count, reason);
    memory_free(chosen);
    return decision_of(good);
}

static Decision check_clique(const Instance *graph, const Witness *witness, char *reason) {
    return check(graph, witness, false, reason);
}

static Decision check_independent(const Instance *graph, const Witness *witness, char *reason) {
    return check(graph, witness, true, reason);
}

static Decision solve_clique(const Instance *graph, Meter *meter, Witness *witness) {
    return clique_search(graph, false, meter, witness);
}

static Decision solve_independent(const Instance *graph, Meter *meter, Witness *witness) {
    return clique_search(graph, true, meter, witness);
}

static uint64_t count(int size) {
    return size > LARGEST_WHOLE ? SAMPLES_PER_SIZE : (uint64_t)(size + 2) << subset_count(size, 2);
}

// From 5 vertices on, the edges come in any order.
static void list(InstanceId *place, Instance *graph) {
    Random *random = &place->random;
    const bool whole = place->size <= LARGEST_WHOLE;
    const uint64_t sizes = (uint64_t)place->size + 2;
    const uint32_t percent = (uint32_t)random_between(random, 20, 80);
    graph->element_count = place->size;
    graph->k =
        whole ? (int64_t)(place->index % sizes) : random_between(random, 2, 2 + place->size / 3);
    int64_t pairs[MOST_PAIRS];
    size_t edges = 0;
    for (uint64_t pair = 0; pair < subset_count(place->size, 2); pair++)
        if (whole ? place->index / sizes >> pair & 1 : random_below(random, 100) < percent)
            pairs[edges++] = (int64_t)pair;
    if (place->size >= LARGEST_WHOLE)
        shuffle_numbers(pairs, edges, random);
    for (size_t i = 0; i < edges; i++)
        subset_add(place->size, 2, (uint64_t)pairs[i], &graph->rows);
}

static bool shrink(const Instance *graph, size_t way, Instance *smaller) {
    if (shrink_atoms(graph, &way, smaller) || shrink_rows(graph, &way, smaller))
        return true;
    if (way > 0 || graph->k == 0)
        return false;
    *smaller = (Instance){graph->element_count, graph->k - 1, smaller->rows};
    for (size_t i = 0; i < graph->rows.count; i++)
        rows_add_row(&smaller->rows, rows_get(&graph->rows, i));
    return true;
}

#define GRAPH                                                                                      \
    .witness_form = "vertices, from 1", .takes_k = true, .read = graph_read, .write = graph_write, \
    .accept_bytes = graph_accept_bytes, .size_measure = "vertices",                                \
    .exhaustive_up_to = LARGEST_WHOLE,                                                             \
    .exhaustive_scope = "labelled graphs, with k from 0 to one more than the vertices",            \
    .instance_count = count, .instance_at = list, .shrink = shrink

const Problem CLIQUE = {
    GRAPH,
    .name = "clique",
    .example = "c k 3\np edge 4 4\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n",
    .summary = "has a graph k vertices that are all joined? (DIMACS, PACE, graph6, edge list)",
    .check = check_clique,
    .solve = solve_clique,
};

const Problem INDEPENDENT_SET = {
    GRAPH,
    .name = "independent-set",
    .example = "c k 2\np edge 3 2\ne 1 2\ne 2 3\n",
    .summary = "has a graph k vertices with no edge among them?",
    .check = check_independent,
    .solve = solve_independent,
};
