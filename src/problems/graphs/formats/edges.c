#include "problems/graphs/formats/edges.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/numeric.h"

// ---- Vertices

static void add_label(Instance *graph, const NameSet *names, Field field) {
    char digits[24];
    Text number = text_in_buffer(digits, sizeof digits);
    text_printf(&number, "%" PRIu64, (uint64_t)field + graph->has_vertex_zero);
    name_set_add(&graph->labels, field < 0 ? name_set_get(names, -field) : text_span(&number));
}

// The edges hold the number that each field has in `seen`. This makes vertex v of fields[v - 1].
static bool renumber(Instance *graph, const NameSet *seen, Row fields) {
    int64_t *vertex_of = memory_alloc(graph->rows.memory, fields.count + 1, sizeof *vertex_of);
    if (!vertex_of)
        return false;
    for (size_t i = 0; i < fields.count; i++)
        vertex_of[name_set_find(seen, name_of_row(ROW(fields.items[i])))] = (int64_t)i + 1;
    for (size_t i = 0; i < graph->rows.number_count; i++)
        graph->rows.numbers[i] = vertex_of[graph->rows.numbers[i]];
    memory_free(vertex_of);
    return true;
}

bool edges_number_vertices(Instance *graph, const NameSet *names, hp_error *error) {
    Rows *edges = &graph->rows;
    NameSet seen = name_set_new(edges->memory);
    Rows fields = {.memory = edges->memory};
    bool has_names = false;
    for (size_t i = 0; i < edges->number_count; i++) {
        const Field field = edges->numbers[i];
        edges->numbers[i] = name_set_add(&seen, name_of_row(ROW(field)));
        if (seen.count > fields.number_count)
            rows_add(&fields, field);
        has_names |= field < 0;
    }
    const size_t count = fields.number_count;
    if (!has_names)
        sort_numbers(fields.numbers, count);
    const bool is_done =
        !seen.failed && !fields.failed && renumber(graph, &seen, rows_all(&fields));
    graph->has_vertex_zero = !has_names && count > 0 && fields.numbers[0] == 0;
    const bool needs_labels =
        has_names ||
        (count > 0 && fields.numbers[count - 1] != (int64_t)count - graph->has_vertex_zero);
    for (size_t i = 0; needs_labels && i < count; i++)
        add_label(graph, names, fields.numbers[i]);
    name_set_free(&seen);
    rows_free(&fields);
    if (!is_done || graph->labels.failed)
        return fail_memory(error, edges->memory);
    if (count > MAX_ELEMENTS)
        return fail_input(error, 0, "the graph has %zu vertices; the limit is %d", count,
                          MAX_ELEMENTS);
    graph->element_count = (int64_t)count;
    return true;
}

bool edges_declare_vertices(Instance *graph, int64_t count, int64_t lowest, hp_error *error) {
    assert(count >= 0 && (lowest == 0 || lowest == 1));
    if (count > MAX_ELEMENTS)
        return fail_input(error, 0, "the graph has %" PRId64 " vertices; the limit is %d", count,
                          MAX_ELEMENTS);
    graph->element_count = count;
    graph->has_vertex_zero = lowest == 0;
    for (size_t i = 0; i < graph->rows.number_count; i++)
        graph->rows.numbers[i] += 1 - lowest;
    return true;
}

// ---- Edges

typedef struct {
    int64_t key;  // Both vertices in one number, which is the same only for equal edges.
    size_t index; // The edge's index in the order of the file.
} KeyedEdge;

// Puts equal edges next to each other, with the earliest of them first.
static int compare_keyed_edges(const void *first, const void *second) {
    const KeyedEdge *a = first;
    const KeyedEdge *b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

// Puts the lower vertex of each edge first, and turns each edge that repeats another into a loop.
static void turn_repeats_into_loops(Rows *edges) {
    KeyedEdge *sorted = memory_alloc(edges->memory, edges->count, sizeof *sorted);
    if (!sorted) {
        edges->failed = true;
        return;
    }
    int64_t *vertices = edges->numbers;
    for (size_t i = 0; i < edges->count; i++) {
        const int64_t low = min_i64(vertices[2 * i], vertices[2 * i + 1]);
        const int64_t high = max_i64(vertices[2 * i], vertices[2 * i + 1]);
        vertices[2 * i] = low;
        vertices[2 * i + 1] = high;
        assert(1 <= low && low <= high && high <= MAX_ELEMENTS);
        sorted[i] = (KeyedEdge){.key = low * MAX_ELEMENTS + high, .index = i};
    }
    qsort(sorted, edges->count, sizeof *sorted, compare_keyed_edges);
    for (size_t i = 1; i < edges->count; i++)
        if (sorted[i].key == sorted[i - 1].key)
            vertices[2 * sorted[i].index] = vertices[2 * sorted[i].index + 1];
    memory_free(sorted);
}

// Moves the other edges up in place. Every row has two numbers, so the ends of the rows stay right.
static void drop_loops(Rows *edges) {
    int64_t *vertices = edges->numbers;
    size_t kept = 0;
    for (size_t i = 0; i < edges->count; i++) {
        if (vertices[2 * i] == vertices[2 * i + 1])
            continue;
        vertices[2 * kept] = vertices[2 * i];
        vertices[2 * kept + 1] = vertices[2 * i + 1];
        kept++;
    }
    edges->count = kept;
    edges->number_count = 2 * kept;
}

bool edges_simplify(Instance *graph, hp_error *error) {
    Rows *edges = &graph->rows;
    assert(edges->failed || edges->number_count == 2 * edges->count);
    if (!edges->failed)
        turn_repeats_into_loops(edges);
    if (edges->failed)
        return fail_memory(error, edges->memory);
    drop_loops(edges);
    return true;
}

// Programs disagree on what a header counts: the edges that are listed, the different ones among
// them, or both directions of each. Any other count means that the file is damaged.
bool edges_check_count(const Instance *graph, int64_t declared, int64_t listed, size_t line,
                       hp_error *error) {
    if (declared == listed || declared == (int64_t)graph->rows.count || declared == 2 * listed)
        return true;
    return fail_input(error, line,
                      "the header declares %" PRId64 " edges, and the file lists %" PRId64,
                      declared, listed);
}
