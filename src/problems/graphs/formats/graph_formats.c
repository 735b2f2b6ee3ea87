#include "problems/graphs/formats/graph_formats.h"

#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "problems/graphs/formats/dimacs_graph.h"
#include "problems/graphs/formats/graph6.h"
#include "problems/graphs/formats/graph_comments.h"
#include "problems/graphs/formats/matrix_market.h"
#include "text/names.h"

// A title such as "Petersen" has only the characters of graph6 too, but the lines below it do not.
static bool is_graph6(Lines lines) {
    Span first = {0};
    Span second = {0};
    lines_next(&lines, &first);
    return graph6_recognises(first) &&
           (!lines_next(&lines, &second) || graph6_recognises(second) || graph6_is_whole(first));
}

// Returns the format that the file shows itself to have, or an empty span if it is a table.
static Span format_shown(Lines lines) {
    // Every other format takes the whole file. So if some of it has been read, that was graph6.
    if (lines.number > 0 || is_graph6(lines))
        return span_of("graph6");
    if (matrix_market_recognises(lines))
        return span_of("matrix-market");
    return span_of(dimacs_graph_recognises(lines) ? "dimacs" : "");
}

bool graph_read(InstanceParser *parser, Instance *graph, hp_error *error) {
    const Lines lines = parser->lines;
    const Span format = parser->format ? span_of(parser->format) : format_shown(lines);
    Span line = {0};
    lines_next(&parser->lines, &line);
    assert(line.length > 0);
    if (line.start[0] == ':' || span_starts_with(line, ">>sparse6<<"))
        return fail_input(
            error, parser->lines.number,
            "this is sparse6, which is not read; 'nauty-copyg -g' makes graph6 of it");
    if (line.start[0] == '<' || span_starts_with(line, "*vertices") || span_is(line, "graph ["))
        return fail_input(
            error, parser->lines.number,
            "GraphML, GEXF, GML and Pajek are not read; save the graph as a list of edges");
    if (names_match(format, span_of("graph6")))
        return graph6_read(line, parser->lines.number, graph, error);

    parser->lines.rest.length = 0;
    if (names_match(format, span_of("matrix-market")))
        return matrix_market_read(lines, parser->format != NULL, graph, error) &&
               graph_comments_read(lines, "%", graph, error);
    if (names_match(format, span_of("dimacs")))
        return dimacs_graph_read(lines, graph, error) &&
               graph_comments_read(lines, "cC#%", graph, error);
    return graph_table_read(lines, format, graph, error);
}

// A binary DIMACS file starts with a line that gives the length of its text part. That part
// follows, and has the header.
bool graph_accept_bytes(Span bytes, hp_error *error) {
    int64_t length = 0;
    if (!span_to_number(span_take_until(&bytes, '\n'), 1, INT32_MAX, &length))
        return true;
    const Lines text = {.rest = {bytes.start, min_size(bytes.length, (size_t)length)}};
    return !dimacs_graph_recognises(text) ||
           fail_input(error, 1, "this is binary DIMACS, which is not read; use the text form");
}

void graph_write(const Instance *graph, Text *text) {
    graph_comments_write(graph, text);
    text_printf(text, "p edge %" PRId64 " %zu\n", graph->element_count, graph->rows.count);
    for (size_t i = 0; i < graph->rows.count; i++) {
        text_add(text, "e ");
        row_write(rows_get(&graph->rows, i), " ", text);
        text_add(text, "\n");
    }
}
