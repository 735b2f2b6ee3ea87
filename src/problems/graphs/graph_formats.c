#include "problems/graphs/graph_formats.h"

#include <assert.h>
#include <inttypes.h>

#include "problems/graphs/edge_list.h"
#include "problems/graphs/graph6.h"

bool graph_read(InstanceParser *parser, Instance *graph, hp_error *error) {
    Lines ahead = parser->lines;
    Span line = {0};
    lines_next(&ahead, &line);
    assert(line.length > 0);
    if (line.start[0] == ':' || span_starts_with(line, ">>sparse6<<"))
        return fail_input(
            error, ahead.number,
            "this is sparse6, which is not read; 'nauty-copyg -g' makes graph6 of it");

    // A list of edges takes the whole file. So if some of the file has been read already, that was
    // graph6, and this line must be graph6 too.
    const bool is_first_graph = parser->lines.number == 0;
    if (is_first_graph && !graph6_recognises(line))
        return edge_list_read(parser, graph, error);
    parser->lines = ahead;
    return graph6_read(line, ahead.number, graph, error);
}

// A binary DIMACS file starts with a line that gives the length of its text part. That part
// follows, and starts with a comment or with the header.
bool graph_accept_bytes(Span bytes, hp_error *error) {
    const Span first_line = span_take_until(&bytes, '\n');
    int64_t length = 0;
    const bool starts_with_length = span_to_number(first_line, 1, INT32_MAX, &length);
    if (starts_with_length && (span_starts_with(bytes, "c") || span_starts_with(bytes, "p ")))
        return fail_input(error, 1, "this is binary DIMACS, which is not read; use the text form");
    return true;
}

void graph_write(const Instance *graph, Text *text) {
    text_printf(text, "c k %" PRId64 "\n", graph->k);
    text_printf(text, "p edge %" PRId64 " %zu\n", graph->element_count, graph->rows.count);
    for (size_t i = 0; i < graph->rows.count; i++) {
        text_add(text, "e ");
        row_write(rows_get(&graph->rows, i), " ", text);
        text_add(text, "\n");
    }
}
