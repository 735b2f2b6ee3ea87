#include "problems/graphs/formats/matrix_market.h"

#include <inttypes.h>

#include "problems/graphs/formats/edges.h"
#include "text/names.h"
#include "text/numerals.h"

enum { COORDINATE, ARRAY };
enum { PATTERN, COMPLEX };
enum { GENERAL, SKEW_SYMMETRIC };

typedef struct {
    Tokens tokens;
    Instance *graph;
    hp_error *error;
    int layout, field, symmetry; // Each is an index in a list of read_banner.
} MatrixReader;

bool matrix_market_recognises(Lines lines) {
    Span line = {0};
    lines_next(&lines, &line);
    return span_starts_with(line, "%%MatrixMarket") || span_starts_with(line, "%MatrixMarket");
}

static bool read_banner(MatrixReader *reader, Lines lines) {
    Span line = {0};
    lines_next(&lines, &line);
    span_take_word(&line);
    const bool is_matrix = span_is(span_take_word(&line), "matrix");
    reader->layout = names_find(span_take_word(&line), "coordinate, array");
    reader->field = names_find(span_take_word(&line),
                               "pattern, complex, real, double, integer, unsigned-integer");
    reader->symmetry =
        names_find(span_take_word(&line), "general, skew-symmetric, symmetric, hermitian");
    if (is_matrix && reader->layout >= 0 && reader->field >= 0 && reader->symmetry >= 0 &&
        (reader->layout == COORDINATE || reader->field != PATTERN))
        return true;
    return fail_input(
        reader->error, lines.number,
        "expected a first line like '%%%%MatrixMarket matrix coordinate pattern symmetric'");
}

static bool read_number(MatrixReader *reader, int64_t low, int64_t high, const char *expected,
                        int64_t *number) {
    const Token word = tokens_take(&reader->tokens);
    return read_whole_number(word.text, low, high, expected, word.line, number, reader->error);
}

static bool expect_entry(const MatrixReader *reader) {
    return tokens_left(&reader->tokens) || fail_input(reader->error, reader->tokens.next.line,
                                                      "the file ends before the matrix does");
}

static bool read_value(MatrixReader *reader, bool *is_zero) {
    const int parts = reader->field == PATTERN ? 0 : reader->field == COMPLEX ? 2 : 1;
    *is_zero = parts > 0;
    for (int part = 0; part < parts; part++) {
        const Token word = tokens_take(&reader->tokens);
        int64_t value = 0;
        if (!numeral_is_valid(word.text))
            return fail_input(reader->error, word.line, "found %s; expected the value of an entry",
                              quote(word.text).text);
        *is_zero = *is_zero && numeral_to_whole(word.text, &value) && value == 0;
    }
    return true;
}

static bool read_coordinates(MatrixReader *reader, bool has_chosen) {
    const int64_t size = reader->graph->element_count;
    int64_t entries = 0;
    if (!read_number(reader, 0, MAX_NUMBERS, "the number of entries", &entries))
        return false;
    for (int64_t entry = 0; entry < entries; entry++) {
        const Token first = reader->tokens.next;
        int64_t row = 0;
        int64_t column = 0;
        bool is_zero = false;
        if (!expect_entry(reader) || !read_number(reader, 1, size, "a row", &row) ||
            !read_number(reader, 1, size, "a column", &column) || !read_value(reader, &is_zero))
            return false;
        if (!(first.gap & GAP_LINE) || tokens_left_on_line(&reader->tokens))
            return fail_input(reader->error, first.line,
                              "this entry does not have the numbers that the first line announces");
        if (is_zero && row != column && !has_chosen)
            return fail_input(reader->error, first.line,
                              "this entry is 0, which could be no edge (the option 'format' "
                              "matrix-market) or an edge of weight 0 (the option 'format' counts)");
        if (!is_zero)
            rows_add_row(&reader->graph->rows, ROW(row, column));
    }
    return true;
}

static bool read_array(MatrixReader *reader) {
    const int64_t size = reader->graph->element_count;
    for (int64_t column = 1; column <= size; column++) {
        const int64_t top =
            reader->symmetry == GENERAL ? 1 : column + (reader->symmetry == SKEW_SYMMETRIC);
        for (int64_t row = top; row <= size; row++) {
            bool is_zero = false;
            if (!expect_entry(reader) || !read_value(reader, &is_zero))
                return false;
            if (!is_zero)
                rows_add_row(&reader->graph->rows, ROW(row, column));
        }
    }
    return true;
}

bool matrix_market_read(Lines lines, bool has_chosen, Instance *graph, hp_error *error) {
    MatrixReader reader = {
        .tokens = tokens_open(lines, WORDS_NUMBERS, "%"), .graph = graph, .error = error};
    const size_t size_line = reader.tokens.next.line;
    int64_t columns = 0;
    if (!read_banner(&reader, lines) ||
        !read_number(&reader, 0, MAX_ELEMENTS, "the number of rows", &graph->element_count) ||
        !read_number(&reader, 0, MAX_ELEMENTS, "the number of columns", &columns))
        return false;
    if (columns != graph->element_count)
        return fail_input(error, size_line,
                          "the matrix has %" PRId64 " rows and %" PRId64
                          " columns; that of a graph is square",
                          graph->element_count, columns);
    if (!(reader.layout == ARRAY ? read_array(&reader) : read_coordinates(&reader, has_chosen)))
        return false;
    if (tokens_left(&reader.tokens))
        return fail_input(error, reader.tokens.next.line,
                          "this is one entry more than the matrix has");
    return edges_simplify(graph, error);
}
