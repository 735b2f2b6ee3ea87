// The two problems that ask for k vertices of a graph. In clique, every two of them must be joined
// by an edge. In independent-set, no two of them may be.
//
// A row of an instance is an edge (see graph_formats.h). A witness holds the vertices, and may have
// more than k of them.
#include <assert.h>
#include <inttypes.h>

#include "problems/graphs/clique_search.h"
#include "problems/graphs/small_graphs.h"
#include "problems/witness.h"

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
    const Decision are_vertices = vertex_set_check_form(graph, witness, reason);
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

const Problem CLIQUE = {
    VERTEX_SET_ENTRIES,
    .name = "clique",
    .summary = "has a graph k vertices that are all joined? (DIMACS, edge list, matrix, ...)",
    .title = "Clique",
    .question = "Does the graph have k vertices that are all joined to each other?",
    .examples = {"k = 3\nAnn - Bob\nAnn - Cy\nBob - Cy\nCy - Dee\n"},
    .check = check_clique,
    .solve = solve_clique,
};

const Problem INDEPENDENT_SET = {
    VERTEX_SET_ENTRIES,
    .name = "independent-set",
    .summary = "has a graph k vertices with no edge among them?",
    .title = "Independent Set",
    .question = "Does the graph have k vertices of which no two are joined?",
    .examples = {"k = 2\nAnn - Bob\nBob - Cy\n"},
    .check = check_independent_set,
    .solve = solve_independent_set,
};
