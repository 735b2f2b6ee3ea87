#include "problems/graphs/dominating_set.h"

#include <inttypes.h>

#include "problems/graphs/small_graphs.h"
#include "problems/witness.h"
#include "sat/cnf.h"

bool list_dominators(const Instance *graph, Rows *dominators) {
    const size_t vertices = (size_t)graph->element_count;
    const Row ends = rows_all(&graph->rows);
    // An entry is first the vertex's degree, and then the place of its next neighbour in the rows.
    size_t *next = memory_alloc(dominators->memory, vertices + 1, sizeof *next);
    dominators->failed = !next;
    if (!next)
        return false;
    for (size_t i = 0; i < ends.count; i++)
        next[ends.items[i]]++;
    for (size_t vertex = 1; vertex <= vertices; vertex++) {
        const size_t degree = next[vertex];
        next[vertex] = dominators->number_count + 1;
        for (size_t i = 0; i <= degree; i++)
            rows_add(dominators, (int64_t)vertex);
        rows_end(dominators);
    }
    for (size_t i = 0; !dominators->failed && i < ends.count; i++)
        dominators->numbers[next[ends.items[i]]++] = ends.items[i ^ 1];
    memory_free(next);
    return !dominators->failed;
}

static Decision check(const Instance *graph, const Witness *witness, char *reason) {
    const Decision are_vertices = vertex_set_check_form(graph, witness, reason);
    if (are_vertices != DECIDED_YES)
        return are_vertices;
    if ((int64_t)witness->number_count > graph->k)
        return decision_of(reject(reason, "it has %zu vertices, and may have %" PRId64,
                                  witness->number_count, graph->k));
    bool *is_chosen = witness_to_flags(witness, graph->element_count);
    bool *is_dominated = witness_to_flags(witness, graph->element_count);
    Decision valid = is_chosen && is_dominated ? DECIDED_YES : UNDECIDED;
    const Row ends = rows_all(&graph->rows);
    for (size_t i = 0; valid == DECIDED_YES && i < ends.count; i++)
        is_dominated[ends.items[i]] |= is_chosen[ends.items[i ^ 1]];
    for (int64_t vertex = 1; valid == DECIDED_YES && vertex <= graph->element_count; vertex++)
        if (!is_dominated[vertex])
            valid = decision_of(reject(reason, "it has neither vertex %s nor a neighbour of that",
                                       label_shown(&graph->labels, vertex).text));
    memory_free(is_chosen);
    memory_free(is_dominated);
    return valid;
}

// Writes a formula in which variable v is true if vertex v is chosen.
static void write_formula(const Instance *graph, Cnf *cnf) {
    const size_t vertices = (size_t)graph->element_count;
    Rows dominators = {.memory = cnf->memory};
    UnaryNumber *terms = memory_alloc(cnf->memory, vertices, sizeof *terms);
    cnf->failed = !terms || !list_dominators(graph, &dominators);
    cnf_new_variables(cnf, vertices);
    for (size_t v = 0; terms && !cnf->failed && v < vertices; v++) {
        const Row near = rows_get(&dominators, v);
        for (size_t i = 0; i < near.count; i++)
            cnf_add(cnf, (Literal)near.items[i]);
        cnf_add(cnf, 0);
        terms[v] = (UnaryNumber){.first = (Literal)v + 1, .most = 1};
    }
    if (!cnf->failed)
        cnf_sum_at_most(cnf, terms, vertices, graph->k, 0);
    memory_free(terms);
    rows_free(&dominators);
}

static Decision solve(const Instance *graph, Meter *meter, Witness *witness) {
    Cnf cnf = {.memory = meter->run->memory};
    write_formula(graph, &cnf);
    return witness_find_by_sat(&cnf, graph->element_count, witness_from_flags, meter, witness);
}

const Problem DOMINATING_SET = {
    VERTEX_SET_ENTRIES,
    .name = "dominating-set",
    .summary = "has a graph k vertices such that every other is joined to one of them?",
    .title = "Dominating Set",
    .question = "Does the graph have k vertices such that every other is joined to one of them?",
    .examples = {"k = 1\nAnn - Bob\nBob - Cy\n"},
    .check = check,
    .solve = solve,
};
