#include "problems/graphs/formats/heading.h"

#include <string.h>

#include "base/numeric.h"

enum { MOST_HEADING_ROWS = 4 };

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

// Returns true if the field occurs below this row.
static bool recurs(const FieldTable *table, size_t row, Field field) {
    return row_contains((Row){table->rows.numbers + table->rows.ends[row],
                              table->rows.number_count - table->rows.ends[row]},
                        field);
}

GraphTable heading_of_rows(const FieldTable *table, size_t rows) {
    GraphTable graph = {.table = table, .first = rows, .to = 1, .lists_edges = table->is_graphviz};
    if (rows == 0 || rows >= table->rows.count)
        return graph;
    const Row names = rows_get(&table->rows, rows - 1);
    const size_t width = rows_get(&table->rows, rows).count;
    // A data frame is saved with the numbers of its rows in a first column that has no name.
    const size_t unnamed =
        table->spellings[rows - 1].is_indented && names.count > 1 && width == names.count + 1;
    const size_t from = find_column(table, names, FROM_WORDS, COUNT_OF(FROM_WORDS));
    const size_t to = find_column(table, names, TO_WORDS, COUNT_OF(TO_WORDS));
    const size_t numbered = names.count > 2 && span_is_among(field_name(table, names.items[0]),
                                                             "id index edge edge_id no");
    graph.lists_edges = from != SIZE_MAX && to != SIZE_MAX;
    graph.has_columns =
        width == names.count + unnamed || (graph.lists_edges && width < names.count);
    graph.from = unnamed + (graph.lists_edges ? from : numbered && graph.has_columns);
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

GraphTable heading_find(const FieldTable *table) {
    for (size_t row = 0;
         !table->is_graphviz && row < MOST_HEADING_ROWS && row + 1 < table->rows.count; row++) {
        const bool is_words = !row_has_number(table, row);
        if ((is_words && are_numbered(table, row + 1)) || names_columns(table, row))
            return heading_of_rows(table, row + 1);
        // Only a title may stand above the heading, and not an edge between names.
        const Row title = rows_get(&table->rows, row);
        if (!is_words || recurs(table, row, title.items[0]) ||
            recurs(table, row, title.items[title.count - 1]))
            break;
    }
    return heading_of_rows(table, 0);
}

bool heading_is_possible(const FieldTable *table) {
    if (table->rows.count < 3 || table->spellings[0].gaps & GAP_LINK || table->is_graphviz)
        return false;
    const Row names = rows_get(&table->rows, 0);
    if (names.count < 2 || row_has_number(table, 0) || recurs(table, 0, names.items[0]) ||
        recurs(table, 0, names.items[1]))
        return false;
    const Span first = field_name(table, names.items[0]);
    const Span below = field_name(table, rows_get(&table->rows, 1).items[0]);
    return !word_is_short_name(first) || !word_is_short_name(below) ||
           span_is_among(first, "u x i");
}
