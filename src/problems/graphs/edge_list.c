#include "problems/graphs/edge_list.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/numeric.h"

// ---- The lines of the file

typedef struct {
    Instance *graph;
    hp_error *error;
    size_t line_number;        // The number of the line that is being read.
    size_t header_line_number; // This is 0 until a header is read.
    int64_t declared_edges;    // The number of edges that the header gives.
    int64_t highest_vertex;
    bool has_vertex_zero;
} EdgeListReader;

static bool has_header(const EdgeListReader *reader) {
    return reader->header_line_number > 0;
}

static bool expect_end_of_line(const EdgeListReader *reader, Span rest) {
    rest = span_trim(rest);
    if (rest.length > 0)
        return fail_input(reader->error, reader->line_number,
                          "found %s; expected the end of the line", quote(rest).text);
    return true;
}

// `rest` follows the comment's first word. Only a comment that gives k has a meaning.
static bool read_comment(const EdgeListReader *reader, Span rest) {
    const Span name = span_take_word(&rest);
    if (!span_is(name, "k") || span_count_words(rest) != 1)
        return true;
    return read_whole_number(span_take_word(&rest), 0, INT64_MAX, "the size k", reader->line_number,
                             &reader->graph->k, reader->error);
}

// `rest` follows the p. Its first word, such as "edge", "col" or "tw", can be anything but "cnf".
static bool read_header(EdgeListReader *reader, Span rest) {
    const size_t line_number = reader->line_number;
    if (has_header(reader) || reader->graph->rows.count > 0)
        return fail_input(reader->error, line_number, "expected one 'p' line, above the edges");
    const Span format = span_take_word(&rest);
    const Span vertices = span_take_word(&rest);
    const Span edges = span_take_word(&rest);
    if (span_is(format, "cnf"))
        return fail_input(reader->error, line_number, "this is a formula; expected a graph");
    reader->header_line_number = line_number;
    return read_whole_number(vertices, 0, MAX_ELEMENTS, "the number of vertices", line_number,
                             &reader->graph->element_count, reader->error) &&
           read_whole_number(edges, 0, MAX_NUMBERS / 2, "the number of edges", line_number,
                             &reader->declared_edges, reader->error) &&
           expect_end_of_line(reader, rest);
}

static bool read_vertex(EdgeListReader *reader, Span word, int64_t *vertex) {
    // Without a header the vertices may yet be numbered one higher, so the limit is one lower.
    const int64_t lowest = has_header(reader) ? 1 : 0;
    const int64_t highest = has_header(reader) ? reader->graph->element_count : MAX_ELEMENTS - 1;
    if (!read_whole_number(word, lowest, highest, "a vertex", reader->line_number, vertex,
                           reader->error))
        return false;
    reader->has_vertex_zero |= *vertex == 0;
    reader->highest_vertex = max_i64(reader->highest_vertex, *vertex);
    return true;
}

// `rest` starts with the two vertices, which a comma or blanks separate.
static bool read_edge(EdgeListReader *reader, Span rest) {
    const Span first =
        span_contains(rest, ',') ? span_trim(span_take_until(&rest, ',')) : span_take_word(&rest);
    const Span second = span_take_word(&rest);
    int64_t a = 0;
    int64_t b = 0;
    if (!read_vertex(reader, first, &a) || !read_vertex(reader, second, &b))
        return false;
    rows_add_row(&reader->graph->rows, ROW(min_i64(a, b), max_i64(a, b)));
    // NetworkX writes the data of each edge after it, as {} if there is none.
    return span_is(span_trim(rest), "{}") || expect_end_of_line(reader, rest);
}

static bool read_line(EdgeListReader *reader, Span line) {
    const char initial = to_lower(line.start[0]);
    Span rest = line;
    const Span first = span_take_word(&rest);
    if (initial == 'c' || initial == '#' || initial == '%')
        return read_comment(reader, rest);
    if (is_digit(initial))
        return read_edge(reader, line);
    if (span_is(first, "e"))
        return read_edge(reader, rest);
    if (span_is(first, "p"))
        return read_header(reader, rest);
    if (span_is(first, "n")) // This gives the weight of a vertex, which is not needed.
        return true;
    return fail_input(
        reader->error, reader->line_number,
        "found %s; expected an edge such as 'e 1 2' or '1 2', a 'p' line or a comment",
        quote(line).text);
}

// ---- The whole graph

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

// Turns each edge that repeats an earlier one into a loop.
static void turn_repeats_into_loops(Rows *edges) {
    KeyedEdge *sorted = memory_alloc(edges->memory, edges->count, sizeof *sorted);
    if (!sorted) {
        edges->failed = true;
        return;
    }
    int64_t *vertices = edges->numbers;
    for (size_t i = 0; i < edges->count; i++) {
        const int64_t low = vertices[2 * i];
        const int64_t high = vertices[2 * i + 1];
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

// Counts the vertices of a file that has no header, and numbers them from 1.
static void number_vertices(const EdgeListReader *reader, InstanceParser *parser) {
    Instance *graph = reader->graph;
    graph->element_count = reader->highest_vertex;
    if (!reader->has_vertex_zero)
        return;
    graph->element_count++;
    for (size_t i = 0; i < graph->rows.number_count; i++)
        graph->rows.numbers[i]++;
    parser->note = "the file has a vertex 0, so every vertex is numbered one higher here";
}

// Programs disagree on what a header counts: the edges that are listed, the different ones among
// them, or both directions of each. Any other count means that the file is damaged.
static bool check_declared_edges(const EdgeListReader *reader, int64_t listed) {
    const int64_t declared = reader->declared_edges;
    const int64_t different = (int64_t)reader->graph->rows.count;
    if (declared == listed || declared == different || declared == 2 * listed)
        return true;
    return fail_input(reader->error, reader->header_line_number,
                      "the header declares %" PRId64 " edges, and the file lists %" PRId64,
                      declared, listed);
}

bool edge_list_read(InstanceParser *parser, Instance *graph, hp_error *error) {
    EdgeListReader reader = {.graph = graph, .error = error};
    for (Span line; lines_next(&parser->lines, &line);) {
        reader.line_number = parser->lines.number;
        if (!read_line(&reader, line))
            return false;
    }
    Rows *edges = &graph->rows;
    if (edges->failed)
        return true; // The caller reports the lack of memory.
    assert(edges->number_count == 2 * edges->count);

    const int64_t listed = (int64_t)edges->count;
    if (!has_header(&reader)) {
        if (listed == 0)
            return fail_input(error, reader.line_number, "the file ends here; expected a graph");
        number_vertices(&reader, parser);
    }
    turn_repeats_into_loops(edges);
    drop_loops(edges);
    return edges->failed || !has_header(&reader) || check_declared_edges(&reader, listed);
}
