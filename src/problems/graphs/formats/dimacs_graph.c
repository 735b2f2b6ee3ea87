#include "problems/graphs/formats/dimacs_graph.h"

#include "problems/graphs/formats/edges.h"
#include "text/numerals.h"

static const char COMMENT_MARKS[] = "cC%";

typedef struct {
    Tokens tokens;
    Instance *graph;
    hp_error *error;
    size_t line;            // The line of the file that is being read.
    size_t header_line;     // This is 0 until a header is read.
    int64_t declared_edges; // The number of edges that the header gives.
} DimacsReader;

bool dimacs_graph_recognises(Lines lines) {
    Tokens tokens = tokens_open(lines, WORDS_NUMBERS, COMMENT_MARKS);
    const Token first = tokens_take(&tokens);
    const Span second = take_word_of_line(&tokens);
    const Span third = take_word_of_line(&tokens);
    if (first.depth > 0 || tokens.next.gap & GAP_AFTER_KEY)
        return false;
    if (span_is(first.text, "p"))
        return span_is_among(second, "edge edges col cnf") ||
               (numeral_is_valid(third) && numeral_is_valid(take_word_of_line(&tokens)) &&
                !numeral_is_valid(second));
    return span_is_among(first.text, "e n") && numeral_is_valid(second) && numeral_is_valid(third);
}

static bool expect_end_of_line(DimacsReader *reader) {
    const Span word = take_word_of_line(&reader->tokens);
    return word.length == 0 ||
           fail_input(reader->error, reader->line, "found %s; expected the end of the line",
                      quote(word).text);
}

// The word after the p, such as "edge", "col" or "tw", can be anything but "cnf".
static bool read_header(DimacsReader *reader) {
    Tokens *tokens = &reader->tokens;
    if (reader->header_line > 0 || reader->graph->rows.count > 0)
        return fail_input(reader->error, reader->line, "expected one 'p' line, above the edges");
    if (span_is(take_word_of_line(tokens), "cnf"))
        return fail_input(reader->error, reader->line, "this is a formula; expected a graph");
    reader->header_line = reader->line;
    return read_whole_number(take_word_of_line(tokens), 0, MAX_ELEMENTS, "the number of vertices",
                             reader->line, &reader->graph->element_count, reader->error) &&
           read_whole_number(take_word_of_line(tokens), 0, MAX_NUMBERS / 2, "the number of edges",
                             reader->line, &reader->declared_edges, reader->error) &&
           expect_end_of_line(reader);
}

static bool read_vertex(DimacsReader *reader, Span word) {
    const bool has_header = reader->header_line > 0;
    int64_t vertex = 0;
    if (!read_whole_number(word, has_header, has_header ? reader->graph->element_count : INT64_MAX,
                           "a vertex", reader->line, &vertex, reader->error))
        return false;
    rows_add(&reader->graph->rows, vertex);
    return true;
}

static bool read_edge(DimacsReader *reader, Span first) {
    Tokens *tokens = &reader->tokens;
    if (!read_vertex(reader, first) || !read_vertex(reader, take_word_of_line(tokens)))
        return false;
    rows_end(&reader->graph->rows);
    if (tokens_left_on_line(tokens) && numeral_is_valid(tokens->next.text))
        tokens_take(tokens); // This is its weight.
    return expect_end_of_line(reader);
}

static bool read_line(DimacsReader *reader) {
    const Token first = tokens_take(&reader->tokens);
    reader->line = first.line;
    if (span_is(first.text, "e") || span_is(first.text, "a")) // An arc is read as an edge.
        return read_edge(reader, take_word_of_line(&reader->tokens));
    if (is_digit(first.text.start[0]))
        return read_edge(reader, first.text);
    if (span_is(first.text, "p"))
        return read_header(reader);
    // These lines give the weight or the place of a vertex, or say how the graph was generated.
    if (!span_is_among(first.text, "n v d x"))
        return fail_input(
            reader->error, first.line,
            "found %s; expected an edge such as 'e 1 2' or '1 2', a 'p' line or a comment",
            quote(first.text).text);
    tokens_skip_line(&reader->tokens);
    return true;
}

bool dimacs_graph_read(Lines lines, Instance *graph, hp_error *error) {
    DimacsReader reader = {
        .tokens = tokens_open(lines, WORDS_NUMBERS, COMMENT_MARKS), .graph = graph, .error = error};
    while (tokens_left(&reader.tokens))
        if (!read_line(&reader))
            return false;
    const int64_t listed = (int64_t)graph->rows.count;
    if (reader.header_line > 0)
        return edges_simplify(graph, error) &&
               edges_check_count(graph, reader.declared_edges, listed, reader.header_line, error);
    if (listed == 0 && !graph->rows.failed)
        return fail_input(error, reader.tokens.next.line, "the file ends here; expected a graph");
    return edges_number_vertices(graph, NULL, error) && edges_simplify(graph, error);
}
