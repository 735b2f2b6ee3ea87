#include "problems/graphs/formats/heading.h"

#include <string.h>

#include "base/numeric.h"

enum { MOST_HEADING_ROWS = 4 };

// ---- The names of columns

static const char *const FROM_WORDS[] = {"from",   "source", "src",   "start",
                                         "origin", "tail",   "parent"};
static const char *const TO_WORDS[] = {"to",  "target", "dst",   "dest", "destination",
                                       "end", "head",   "child", "sink", "tgt"};

// Returns true if the name is one of the words, alone or as in "source_id" and "FromNodeId".
static bool is_column_name(Span name, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!span_starts_with(name, words[i]))
            continue;
        Span rest = span_after(name, strlen(words[i]));
        rest = span_after(rest, rest.length > 0 && strchr("_ .-", rest.start[0]));
        if (rest.length == 0 || span_is_among(rest, "id node nodeid node_id vertex name"))
            return true;
    }
    return false;
}

// Returns the first column that has one of the words as its name, or SIZE_MAX.
static size_t find_column(const FieldTable *table, Row names, const char *const *words,
                          size_t count) {
    for (size_t column = 0; column < names.count; column++)
        if (is_column_name(field_name(table, names.items[column]), words, count))
            return column;
    return SIZE_MAX;
}

bool row_names_ends(const FieldTable *table, size_t row) {
    const Row names = rows_get(&table->rows, row);
    return find_column(table, names, FROM_WORDS, COUNT_OF(FROM_WORDS)) != SIZE_MAX &&
           find_column(table, names, TO_WORDS, COUNT_OF(TO_WORDS)) != SIZE_MAX;
}

bool repeats_first_row(const FieldTable *table, size_t row) {
    const Row first = rows_get(&table->rows, 0);
    const Row other = rows_get(&table->rows, row);
    return first.count == other.count &&
           memcmp(first.items, other.items, first.count * sizeof *first.items) == 0;
}

// Returns true if the field occurs below this row. Files that were joined repeat their first row.
static bool recurs(const FieldTable *table, size_t row, Field field) {
    for (size_t i = row + 1; i < table->rows.count; i++)
        if (row_contains(rows_get(&table->rows, i), field) && !repeats_first_row(table, i))
            return true;
    return false;
}

// Returns the first column that could hold an end of an edge, as far as its name shows.
static size_t skip_data_columns(const FieldTable *table, Row names) {
    size_t column = 0;
    while (column + 2 < names.count &&
           span_is_among(field_name(table, names.items[column]), NAMES_OF_ROW_NUMBERS
                         " edge edge_id weight w cost length distance time t timestamp date year"))
        column++;
    return column;
}

GraphTable heading_of_rows(const FieldTable *table, size_t rows) {
    GraphTable graph = {.table = table,
                        .first = rows,
                        .to = 1,
                        .vertices = NO_COUNT,
                        .edges = NO_COUNT,
                        .lists_edges = table->is_graphviz};
    if (rows == 0 || rows >= table->rows.count)
        return graph;
    const Row names = rows_get(&table->rows, rows - 1);
    const size_t width = rows_get(&table->rows, rows).count;
    // A data frame has the numbers of its rows in a first column that has no name.
    const bool is_one_short = names.count > 1 && width == names.count + 1;
    const size_t unnamed = is_one_short && table->spellings[rows - 1].is_indented &&
                           !table->spellings[rows].is_indented;
    const size_t from = find_column(table, names, FROM_WORDS, COUNT_OF(FROM_WORDS));
    const size_t to = find_column(table, names, TO_WORDS, COUNT_OF(TO_WORDS));
    graph.lists_edges = from != SIZE_MAX && to != SIZE_MAX;
    graph.lacks_name = is_one_short && !unnamed;
    graph.has_columns =
        width == names.count + unnamed || (graph.lists_edges && width < names.count);
    graph.from = unnamed + (graph.lists_edges   ? from
                            : graph.has_columns ? skip_data_columns(table, names)
                                                : 0);
    graph.to = graph.lists_edges ? unnamed + to : graph.from + 1;
    return graph;
}

// Returns true for names such as "node1" and "node2", unless `other` is another of that kind.
static bool are_numbered_alike(Span first, Span second, Span other) {
    enum { SHORTEST = 4 };
    if (first.length < SHORTEST || first.length != second.length)
        return false;
    const Span stem = {first.start, first.length - 1};
    const char endings[] = {first.start[stem.length], second.start[stem.length], '\0'};
    return span_is_among(span_of(endings), "12 ab") &&
           span_equal(stem, (Span){second.start, stem.length}) &&
           !span_equal(stem, (Span){other.start, min_size(other.length, stem.length)});
}

// Returns true if the row plainly names the columns of the rows below it, of which there is one.
static bool names_columns(const FieldTable *table, size_t row) {
    const Row names = rows_get(&table->rows, row);
    const Row below = rows_get(&table->rows, row + 1);
    const GraphTable graph = heading_of_rows(table, row + 1);
    if (table->spellings[row].has_key)
        return names.count == 1 && !table->spellings[row + 1].has_key && names.items[0] < 0;
    if (graph.has_columns && below.count > names.count)
        return true;
    if (names.count < 2 || row_has_number(table, row) || recurs(table, row, names.items[0]) ||
        recurs(table, row, names.items[1]))
        return false;
    const bool has_weights = names.count > 2 && graph.has_columns &&
                             field_is_number(table, below.items[below.count - 1]);
    return graph.lists_edges || has_weights ||
           are_numbered_alike(field_name(table, names.items[0]), field_name(table, names.items[1]),
                              field_name(table, below.items[0]));
}

// Returns true if the rows from `first` on start with two numbers, or are just one.
static bool are_numbered(const FieldTable *table, size_t first) {
    for (size_t i = first; i < table->rows.count; i++) {
        const Row row = rows_get(&table->rows, i);
        if (row.items[0] < 0 || row.items[row.count > 1] < 0)
            return false;
    }
    return true;
}

// ---- Counts in words

#define VERTEX_WORDS "n v nodes vertices"
#define EDGE_WORDS "m e edges links"

// Takes a count and its word, in either order. They are one field in "5 vertices, 3 edges".
static Field take_count(const FieldTable *table, Row *rest, Span *word) {
    Field count = NO_COUNT;
    *word = field_name(table, rest->items[0]);
    size_t fields = 1;
    if (span_contains(*word, ' ')) {
        span_to_number(span_take_until(word, ' '), 0, INT64_MAX, &count);
    } else if (rest->count > 1) {
        fields = 2;
        count = max_i64(rest->items[0], rest->items[1]);
        *word = field_name(table, min_i64(rest->items[0], rest->items[1]));
    }
    *rest = (Row){rest->items + fields, rest->count - fields};
    return count;
}

// Reads a row such as "n=5 m=3" or "Nodes: 5". Returns false, and changes nothing, for any other.
static bool read_counts(const FieldTable *table, size_t row, int64_t *vertices, int64_t *edges) {
    const unsigned gaps = table->spellings[row].gaps;
    int64_t counts[] = {*vertices, *edges};
    for (Row rest = rows_get(&table->rows, row); rest.count > 0;) {
        Span word;
        const Field count = take_count(table, &rest, &word);
        // Without a colon or an equals sign, a letter is the name of a vertex.
        if (count < 0 || !span_is_among(word, VERTEX_WORDS " " EDGE_WORDS) ||
            gaps & (GAP_OPEN | GAP_LINK) || (word.length == 1 && !(gaps & GAP_AFTER_KEY)))
            return false;
        counts[span_is_among(word, EDGE_WORDS)] = count;
    }
    *vertices = counts[0];
    *edges = counts[1];
    return true;
}

static bool has_key_among(const FieldTable *table, size_t row, const char *words) {
    return table->spellings[row].has_key &&
           span_is_among(field_name(table, rows_get(&table->rows, row).items[0]), words);
}

// Returns true for the row of V in "V = {a, b, c}, E = {{a, b}}".
static bool lists_vertices(const FieldTable *table, size_t row) {
    return row + 2 < table->rows.count && has_key_among(table, row, VERTEX_WORDS) &&
           has_key_among(table, row + 1, EDGE_WORDS) &&
           rows_get(&table->rows, row + 1).count == 1 && !table->spellings[row + 2].has_key;
}

// ---- The whole heading

GraphTable heading_find(const FieldTable *table) {
    GraphTable graph = heading_of_rows(table, 0);
    for (size_t row = 0;
         !table->is_graphviz && row < MOST_HEADING_ROWS && row + 1 < table->rows.count; row++) {
        const Row fields = rows_get(&table->rows, row);
        const bool is_words = !row_has_number(table, row);
        if (read_counts(table, row, &graph.vertices, &graph.edges)) {
            graph.first = row + 1;
        } else if (lists_vertices(table, row)) {
            graph.vertex_list = (Row){fields.items + 1, fields.count - 1};
            graph.first = row + 2;
            graph.lists_edges = true;
            break;
        } else if ((is_words && are_numbered(table, row + 1)) || names_columns(table, row)) {
            GraphTable named = heading_of_rows(table, row + 1);
            named.vertices = graph.vertices;
            named.edges = graph.edges;
            return named;
        } else if (!is_words || recurs(table, row, fields.items[0]) ||
                   recurs(table, row, fields.items[fields.count - 1])) {
            break; // Only a title may stand above the heading, and not an edge between names.
        }
    }
    return graph;
}

// A data frame whose columns have no names is saved under the line "0,1".
static bool numbers_columns(const FieldTable *table) {
    const Row names = rows_get(&table->rows, 0);
    return table->spellings[0].gaps == GAP_COMMA && table->spellings[0].is_whole_line &&
           !table->spellings[0].is_in_brackets && names.items[0] == 0 && names.items[1] == 1 &&
           !recurs(table, 0, 2);
}

bool heading_is_possible(const FieldTable *table) {
    if (table->rows.count < 3 || table->spellings[0].gaps & GAP_LINK || table->is_graphviz)
        return false;
    const Row names = rows_get(&table->rows, 0);
    if (names.count < 2 || recurs(table, 0, names.items[0]) || recurs(table, 0, names.items[1]))
        return false;
    if (row_has_number(table, 0))
        return numbers_columns(table);
    // "a b" above "c d" is an edge, but "u v" or "V1 V2" above it may not be.
    const Span first = field_name(table, names.items[0]);
    const Span below = field_name(table, rows_get(&table->rows, 1).items[0]);
    return !word_is_short_name(first) || !word_is_short_name(below) ||
           (first.length > 1) != (below.length > 1) || span_is_among(first, "u x i");
}
