#include "problems/graphs/clique_search.h"

#include <assert.h>
#include <string.h>

// The search sorts the vertices so that those with the most neighbours come first. A vertex's index
// in that order is its rank. A set of vertices is an array of 64-bit words, in which the vertex of
// rank r is bit r % 64 of word r / 64.
enum { WORD_BITS = 64 };

typedef struct {
    size_t vertex_count;
    size_t set_words;       // The number of words in a set.
    int64_t *by_rank;       // The vertex of each rank, numbered from 0.
    uint64_t *neighbours;   // A set for each rank.
    uint64_t *depth_sets;   // Two sets for each depth: see candidates_at and branches_at.
    uint64_t *colour_class; // A scratch set for choose_branches.
    int64_t *chosen;        // The vertex chosen at each depth, numbered from 1.
} CliqueSearch;

static uint64_t *neighbours_of(const CliqueSearch *search, size_t rank) {
    assert(rank < search->vertex_count);
    return search->neighbours + rank * search->set_words;
}

// Returns the set of vertices that may be added to the `depth` chosen ones.
static uint64_t *candidates_at(const CliqueSearch *search, size_t depth) {
    return search->depth_sets + 2 * depth * search->set_words;
}

// Returns the set of those candidates that are still to be tried at this depth.
static uint64_t *branches_at(const CliqueSearch *search, size_t depth) {
    return candidates_at(search, depth) + search->set_words;
}

static void copy_set(const CliqueSearch *search, uint64_t *to, const uint64_t *from) {
    memcpy(to, from, search->set_words * sizeof *to);
}

// Adds the vertex to the set if it is absent, and removes it if it is present.
static void toggle(uint64_t *set, size_t rank) {
    set[rank / WORD_BITS] ^= (uint64_t)1 << rank % WORD_BITS;
}

// Sorts the vertices by the number of vertices that they are not joined to in the graph that is
// searched, and then by their own number. Each is sorted as one key, whose remainder modulo the
// number of vertices is the vertex.
static void rank_vertices(CliqueSearch *search, const Instance *graph, VertexSetKind kind) {
    const int64_t count = graph->element_count;
    const int64_t key_without_edges = kind == ALL_JOINED ? count * count : 0;
    const int64_t key_per_edge = kind == ALL_JOINED ? -count : count;
    int64_t *keys = search->by_rank;
    for (int64_t vertex = 0; vertex < count; vertex++)
        keys[vertex] = key_without_edges + vertex;
    const Row edge_ends = rows_all(&graph->rows);
    for (size_t i = 0; i < edge_ends.count; i++)
        keys[edge_ends.items[i] - 1] += key_per_edge;
    sort_numbers(keys, search->vertex_count);
    assert(keys[0] >= 0);
    for (size_t rank = 0; rank < search->vertex_count; rank++)
        search->by_rank[rank] = keys[rank] % count;
}

// Fills the sets of neighbours, and makes every vertex a candidate at depth 0.
static void build_sets(CliqueSearch *search, const Instance *graph, VertexSetKind kind) {
    int64_t *rank_of = search->chosen; // That array is not in use before the search starts.
    uint64_t *all_vertices = candidates_at(search, 0);
    for (size_t rank = 0; rank < search->vertex_count; rank++) {
        rank_of[search->by_rank[rank]] = (int64_t)rank;
        toggle(all_vertices, rank);
    }
    // The complement starts as the complete graph, so that toggling an edge removes it.
    if (kind == NONE_JOINED) {
        for (size_t rank = 0; rank < search->vertex_count; rank++) {
            copy_set(search, neighbours_of(search, rank), all_vertices);
            toggle(neighbours_of(search, rank), rank);
        }
    }
    for (size_t i = 0; i < graph->rows.count; i++) {
        const Row edge = rows_get(&graph->rows, i);
        const size_t a = (size_t)rank_of[edge.items[0] - 1];
        const size_t b = (size_t)rank_of[edge.items[1] - 1];
        assert(a != b);
        toggle(neighbours_of(search, a), b);
        toggle(neighbours_of(search, b), a);
    }
}

// Gives the first needed - 1 colours to the candidates, and leaves those without a colour as the
// branches. Each colour goes to as many vertices as it can, from the lowest rank.
static void choose_branches(const CliqueSearch *search, size_t depth, size_t needed) {
    uint64_t *uncoloured = branches_at(search, depth);
    uint64_t *eligible = search->colour_class; // The vertices that can still take this colour.
    copy_set(search, uncoloured, candidates_at(search, depth));
    for (size_t colour = 1; colour < needed; colour++) {
        copy_set(search, eligible, uncoloured);
        for (size_t word = 0; word < search->set_words; word++) {
            while (eligible[word] != 0) {
                const size_t rank = word * WORD_BITS + (size_t)__builtin_ctzll(eligible[word]);
                const uint64_t *neighbours = neighbours_of(search, rank);
                toggle(uncoloured, rank);
                toggle(eligible, rank);
                for (size_t later = word; later < search->set_words; later++)
                    eligible[later] &= ~neighbours[later];
            }
        }
    }
}

// Removes the vertex of highest rank from the set. Returns false if the set is empty.
static bool take_highest_rank(const CliqueSearch *search, uint64_t *set, size_t *rank) {
    for (size_t word = search->set_words; word-- > 0;) {
        if (set[word] != 0) {
            *rank = word * WORD_BITS + WORD_BITS - 1 - (size_t)__builtin_clzll(set[word]);
            toggle(set, *rank);
            return true;
        }
    }
    return false;
}

static Decision search_clique(CliqueSearch *search, size_t k, Meter *meter) {
    size_t depth = 0;
    choose_branches(search, 0, k);
    while (depth < k) {
        size_t rank = 0;
        if (!take_highest_rank(search, branches_at(search, depth), &rank)) {
            if (depth == 0)
                return DECIDED_NO;
            depth--;
            continue;
        }
        if (!meter_spend(meter, 1))
            return UNDECIDED;
        // This branch covers every clique with the vertex, so the later branches leave it out.
        uint64_t *candidates = candidates_at(search, depth);
        assert(candidates[rank / WORD_BITS] >> rank % WORD_BITS & 1);
        toggle(candidates, rank);
        search->chosen[depth++] = search->by_rank[rank] + 1;

        const uint64_t *neighbours = neighbours_of(search, rank);
        uint64_t *next_candidates = candidates_at(search, depth);
        for (size_t word = 0; word < search->set_words; word++)
            next_candidates[word] = candidates[word] & neighbours[word];
        choose_branches(search, depth, k - depth);
    }
    return DECIDED_YES;
}

Decision clique_search(const Instance *graph, VertexSetKind kind, Meter *meter, Witness *witness) {
    assert(graph->k >= 0);
    if (graph->k == 0)
        return DECIDED_YES;
    if (graph->k > graph->element_count)
        return DECIDED_NO;
    Memory *memory = meter->run->memory;
    const size_t k = (size_t)graph->k;
    const size_t vertex_count = (size_t)graph->element_count;
    const size_t set_words = vertex_count / WORD_BITS + 1;
    const size_t set_bytes = set_words * sizeof(uint64_t);
    CliqueSearch search = {
        .vertex_count = vertex_count,
        .set_words = set_words,
        .by_rank = memory_alloc(memory, vertex_count, sizeof(int64_t)),
        .neighbours = memory_alloc(memory, vertex_count, set_bytes),
        .depth_sets = memory_alloc(memory, 2 * (k + 1), set_bytes),
        .colour_class = memory_alloc(memory, 1, set_bytes),
        .chosen = memory_alloc(memory, vertex_count, sizeof(int64_t)),
    };
    Decision decision = UNDECIDED;
    if (search.by_rank && search.neighbours && search.depth_sets && search.colour_class &&
        search.chosen) {
        rank_vertices(&search, graph, kind);
        build_sets(&search, graph, kind);
        decision = search_clique(&search, k, meter);
    }
    if (decision == DECIDED_YES) {
        sort_numbers(search.chosen, k);
        rows_add_row(witness, (Row){search.chosen, k});
    }
    memory_free(search.by_rank);
    memory_free(search.neighbours);
    memory_free(search.depth_sets);
    memory_free(search.colour_class);
    memory_free(search.chosen);
    return decision;
}
