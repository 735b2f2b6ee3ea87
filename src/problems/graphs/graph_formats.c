#include "problems/graphs/graph_formats.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numeric.h"

static const char GRAPH6_HEADER[] = ">>graph6<<";
enum { GRAPH6_ZERO = 63, GRAPH6_BITS = 6, GRAPH6_LONG = '~' };

static bool looks_like_graph6(Span line) {
    if (span_starts_with(line, GRAPH6_HEADER))
        return true;
    for (size_t i = 0; i < line.length; i++)
        if (line.start[i] < GRAPH6_ZERO || line.start[i] > GRAPH6_LONG)
            return false;
    return line.length > 1 || line.start[0] <= GRAPH6_ZERO + 1; // a bare c is a comment
}

static int64_t take_graph6_size(Span *line) {
    const bool is_long = line->length >= 4 && line->start[0] == GRAPH6_LONG;
    const size_t end = is_long ? 4 : 1;
    int64_t vertices = 0;
    for (size_t i = is_long; i < end; i++)
        vertices = vertices << GRAPH6_BITS | (line->start[i] - GRAPH6_ZERO);
    *line = span_after(*line, end);
    return vertices;
}

static bool read_graph6(Span line, size_t number, Instance *instance, hp_error *error) {
    const Span whole = line;
    if (span_starts_with(line, GRAPH6_HEADER))
        line = span_after(line, sizeof GRAPH6_HEADER - 1);
    if (line.length == 0 || span_contains(line, '>') || !looks_like_graph6(line))
        return fail_input(error, number, "found %s; expected a graph in graph6", quote(whole).text);
    const int64_t vertices = instance->element_count = take_graph6_size(&line);
    const int64_t length = (vertices * (vertices - 1) / 2 + GRAPH6_BITS - 1) / GRAPH6_BITS;
    if ((uint64_t)length != line.length)
        return fail_input(error, number,
                          "found %s; as graph6 it has %" PRId64 " vertices, and needs %" PRId64
                          " characters for their edges, not %zu",
                          quote(whole).text, vertices, length, line.length);
    size_t bit = 0;
    for (int64_t high = 2; high <= vertices && instance->rows.number_count <= MOST_NUMBERS; high++)
        for (int64_t low = 1; low < high; low++, bit++)
            if ((line.start[bit / GRAPH6_BITS] - GRAPH6_ZERO) & 32 >> bit % GRAPH6_BITS)
                rows_add_row(&instance->rows, ROW(low, high));
    return true;
}

// DIMACS, PACE and plain lists of edges are read as one format.
typedef struct {
    Instance *instance;
    hp_error *error;
    size_t line;
    size_t header_line; // 0 without a header
    int64_t declared_edges;
    int64_t lowest, highest;
} Reader;

static bool expect_end(const Reader *reader, Span rest) {
    rest = span_trim(rest);
    return rest.length == 0 ||
           fail_input(reader->error, reader->line, "found %s; expected the end of the line",
                      quote(rest).text);
}

static bool read_comment(const Reader *reader, Span rest) {
    if (span_count_words(rest) != 2 || !span_is(span_take_word(&rest), "k"))
        return true;
    return read_whole_number(span_take_word(&rest), 0, INT64_MAX, "the size k", reader->line,
                             &reader->instance->k, reader->error);
}

static bool read_header(Reader *reader, Span rest) {
    if (reader->header_line > 0 || reader->instance->rows.count > 0)
        return fail_input(reader->error, reader->line, "expected one 'p' line, above the edges");
    if (span_is(span_take_word(&rest), "cnf"))
        return fail_input(reader->error, reader->line, "this is a formula; expected a graph");
    reader->header_line = reader->line;
    return read_whole_number(span_take_word(&rest), 0, MOST_ELEMENTS, "the number of vertices",
                             reader->line, &reader->instance->element_count, reader->error) &&
           read_whole_number(span_take_word(&rest), 0, MOST_NUMBERS / 2, "the number of edges",
                             reader->line, &reader->declared_edges, reader->error) &&
           expect_end(reader, rest);
}

static bool read_edge(Reader *reader, Span rest) {
    const bool headed = reader->header_line > 0;
    int64_t ends[2];
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const Span word = i == 0 && span_contains(rest, ',')
                              ? span_trim(span_take_until(&rest, ','))
                              : span_take_word(&rest);
        if (!read_whole_number(word, headed,
                               headed ? reader->instance->element_count : MOST_ELEMENTS - 1,
                               "a vertex", reader->line, &ends[i], reader->error))
            return false;
        reader->lowest = min_i64(reader->lowest, ends[i]);
        reader->highest = max_i64(reader->highest, ends[i]);
    }
    rows_add_row(&reader->instance->rows,
                 ROW(min_i64(ends[0], ends[1]), max_i64(ends[0], ends[1])));
    // NetworkX writes an edge's data, even if it has none.
    return span_is(span_trim(rest), "{}") || expect_end(reader, rest);
}

static bool read_line(Reader *reader, Span line) {
    Span rest = line;
    const Span first = span_take_word(&rest);
    if (to_lower(line.start[0]) == 'c' || line.start[0] == '#' || line.start[0] == '%')
        return read_comment(reader, rest);
    if (span_is(first, "p"))
        return read_header(reader, rest);
    if (span_is(first, "n")) // a vertex's weight
        return true;
    if (span_is(first, "e") || is_digit(first.start[0]))
        return read_edge(reader, is_digit(first.start[0]) ? line : rest);
    return fail_input(
        reader->error, reader->line,
        "found %s; expected an edge such as 'e 1 2' or '1 2', a 'p' line or a comment",
        quote(line).text);
}

typedef struct {
    int64_t ends;
    size_t place;
} Sorted;

static int compare_edges(const void *first, const void *second) {
    const Sorted *a = first;
    const Sorted *b = second;
    if (a->ends != b->ends)
        return a->ends < b->ends ? -1 : 1;
    return a->place < b->place ? -1 : 1;
}

static void drop_loops_and_repeats(Rows *edges) {
    Sorted *sorted = memory_alloc(edges->memory, edges->count, sizeof *sorted);
    if (!sorted) {
        edges->failed = true;
        return;
    }
    int64_t *ends = edges->numbers;
    for (size_t i = 0; i < edges->count; i++)
        sorted[i] = (Sorted){ends[2 * i] * MOST_ELEMENTS + ends[2 * i + 1], i};
    qsort(sorted, edges->count, sizeof *sorted, compare_edges);
    for (size_t i = 1; i < edges->count; i++)
        if (sorted[i].ends == sorted[i - 1].ends)
            ends[2 * sorted[i].place] = ends[2 * sorted[i].place + 1];
    memory_free(sorted);
    size_t kept = 0;
    for (size_t i = 0; i < edges->count; i++) {
        ends[2 * kept] = ends[2 * i];
        ends[2 * kept + 1] = ends[2 * i + 1];
        kept += ends[2 * i] != ends[2 * i + 1];
    }
    edges->count = kept;
    edges->number_count = 2 * kept;
}

static bool read_edges(InstanceParser *parser, Instance *instance, hp_error *error) {
    Reader reader = {.instance = instance, .error = error, .lowest = 1};
    for (Span line; lines_next(&parser->lines, &line);) {
        reader.line = parser->lines.number;
        if (!read_line(&reader, line))
            return false;
    }
    const int64_t listed = (int64_t)instance->rows.count;
    if (reader.header_line == 0) {
        if (listed == 0 && !instance->rows.failed)
            return fail_input(error, reader.line, "the file ends here; expected a graph");
        const int64_t shift = 1 - reader.lowest;
        instance->element_count = reader.highest + shift;
        for (size_t i = 0; i < instance->rows.number_count; i++)
            instance->rows.numbers[i] += shift;
        if (shift > 0)
            parser->note = "the file has a vertex 0, so every vertex is numbered one higher here";
    }
    drop_loops_and_repeats(&instance->rows);
    // Headers count lines, different edges or both directions; anything else is a damaged file.
    const int64_t declared = reader.declared_edges;
    return reader.header_line == 0 || instance->rows.failed || declared == listed ||
           declared == (int64_t)instance->rows.count || declared == 2 * listed ||
           fail_input(error, reader.header_line,
                      "the header promises %" PRId64 " edges, and the file lists %" PRId64,
                      declared, listed);
}

bool graph_read(InstanceParser *parser, Instance *instance, hp_error *error) {
    Lines ahead = parser->lines;
    Span line;
    lines_next(&ahead, &line);
    if (line.start[0] == ':' || span_starts_with(line, ">>sparse6<<"))
        return fail_input(
            error, ahead.number,
            "this is sparse6, which is not read; 'nauty-copyg -g' makes graph6 of it");
    // After one graph in graph6, only others may follow.
    if (parser->lines.number == 0 && !looks_like_graph6(line))
        return read_edges(parser, instance, error);
    parser->lines = ahead;
    return read_graph6(line, ahead.number, instance, error);
}

bool graph_accept_bytes(Span bytes, hp_error *error) {
    const Span first = span_take_until(&bytes, '\n');
    int64_t length = 0;
    const bool binary = span_to_number(first, 1, INT32_MAX, &length) &&
                        (span_starts_with(bytes, "c") || span_starts_with(bytes, "p "));
    return !binary ||
           fail_input(error, 1, "this is binary DIMACS, which is not read; use the text form");
}

void graph_write(const Instance *instance, Text *text) {
    text_printf(text, "c k %" PRId64 "\np edge %" PRId64 " %zu\n", instance->k,
                instance->element_count, instance->rows.count);
    for (size_t i = 0; i < instance->rows.count; i++) {
        text_add(text, "e ");
        row_write(rows_get(&instance->rows, i), " ", text);
        text_add(text, "\n");
    }
}
