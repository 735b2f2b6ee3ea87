#include "problems/graphs/formats/edge_list.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "problems/graphs/formats/edges.h"

enum { NO_COUNT = -1 };

// ---- Signs that the rows are something other than edges

// A row may have a weight and a time after its ends, and anything else only under a heading.
static bool check_row(GraphTable source, size_t index, size_t width, hp_error *error) {
    enum { MOST_FIELDS = 4 };
    const FieldTable *table = source.table;
    const Row row = rows_get(&table->rows, index);
    const RowSpelling spelling = table->spellings[index];
    if (spelling.has_key ||
        (row.count > 2 && spelling.gaps & GAP_ARROW && !(spelling.gaps & GAP_COLON)))
        return fail_input(error, spelling.line, "%s is followed by a list",
                          field_quote(table, row.items[0]).text);
    if (source.has_columns || row.count == 1)
        return true;
    if (row.count != width)
        return fail_input(error, spelling.line,
                          "this row has %zu fields, and an earlier one has %zu", row.count, width);
    if (row.count > MOST_FIELDS ||
        (row.count == MOST_FIELDS && table->rows.count < source.first + 3))
        return fail_input(error, spelling.line,
                          "this row has %zu fields, which is many for an edge", row.count);
    for (size_t i = 2; i < row.count; i++)
        if (!field_is_number(table, row.items[i]))
            return fail_input(error, spelling.line, "%s follows an edge, and is no weight",
                              field_quote(table, row.items[i]).text);
    return true;
}

// What the rows have in common.
typedef struct {
    size_t width;      // The fields in the first row that has more than one.
    size_t named_rows; // The rows with an end that is not a whole number.
    size_t last_named_row;
    Field highest;
    bool are_in_pairs; // True if each line has two rows in brackets.
} Survey;

static Survey survey_rows(GraphTable source) {
    const FieldTable *table = source.table;
    Survey survey = {.are_in_pairs = table->rows.count >= source.first + 4};
    for (size_t i = source.first; i < table->rows.count; i++) {
        const Row row = rows_get(&table->rows, i);
        const Field from = row.items[min_size(source.from, row.count - 1)];
        const Field to = row.items[min_size(source.to, row.count - 1)];
        survey.width = survey.width > 1 ? survey.width : row.count;
        survey.highest = max_i64(survey.highest, max_i64(from, to));
        if (!field_is_number(table, from) || !field_is_number(table, to)) {
            survey.named_rows++;
            survey.last_named_row = i;
        }
        const bool starts_line =
            i == source.first || table->spellings[i].line > table->spellings[i - 1].line;
        survey.are_in_pairs &=
            table->spellings[i].is_in_brackets && starts_line == ((i - source.first) % 2 == 0);
    }
    return survey;
}

static bool check_rows(GraphTable source, hp_error *error) {
    const FieldTable *table = source.table;
    const Survey survey = survey_rows(source);
    const size_t count = table->rows.count - source.first;
    for (size_t i = source.first; i < table->rows.count; i++)
        if (!check_row(source, i, survey.width, error))
            return false;
    if (count == 0 || table->is_graphviz)
        return true;
    const RowSpelling first = table->spellings[source.first];
    if (survey.width == 1)
        return fail_input(error, first.line, "no row has the two ends of an edge");
    if (survey.named_rows == 1 && count > 2)
        return fail_input(error, table->spellings[survey.last_named_row].line,
                          "this row has a name, and all the others have numbers");
    if (survey.width > 2 && survey.named_rows == 0 && survey.highest <= 1 && count > 2)
        return fail_input(error, first.line, "the rows look like those of a matrix");
    if (survey.width > 2 && count == 2 && first.is_in_brackets)
        return fail_input(error, first.line,
                          "the two lists could be two edges, or the starts and the ends of more");
    if (survey.are_in_pairs && count % 2 == 0)
        return fail_input(error, first.line,
                          "the brackets on a line could be two edges, or the two ends of one");
    if (source.lists_edges && !source.has_columns && source.first > 0 &&
        rows_get(&table->rows, source.first).items[0] == 1 &&
        rows_get(&table->rows, table->rows.count - 1).items[0] == (Field)count)
        return fail_input(error, first.line, "the first column could be the numbers of the rows");
    return true;
}

// A vertex has a row of its own only if it has no edge. A number alone is more likely a count, or
// an edge that was cut short. `graph` has a numbered edge for each row.
static bool check_lone_vertices(GraphTable source, const Instance *graph, hp_error *error) {
    const FieldTable *table = source.table;
    size_t *uses = memory_alloc(graph->rows.memory, (size_t)graph->element_count + 1, sizeof *uses);
    if (!uses)
        return fail_memory(error, graph->rows.memory);
    for (size_t i = 0; i < graph->rows.number_count; i++)
        uses[graph->rows.numbers[i]]++;
    bool is_likely = true;
    for (size_t edge = 0; is_likely && edge < graph->rows.count; edge++) {
        const Row row = rows_get(&table->rows, source.first + edge);
        const RowSpelling spelling = table->spellings[source.first + edge];
        if (row.count == 1 && (edge == 0 || row.items[0] >= 0 || !spelling.is_whole_line ||
                               uses[graph->rows.numbers[2 * edge]] > 2))
            is_likely =
                fail_input(error, spelling.line, "%s stands alone, where an edge has two ends",
                           field_quote(table, row.items[0]).text);
    }
    memory_free(uses);
    return is_likely;
}

// ---- Reading the rows

static bool add_edges(GraphTable source, Instance *graph, hp_error *error) {
    const FieldTable *table = source.table;
    for (size_t i = source.first; i < table->rows.count; i++) {
        const Row row = rows_get(&table->rows, i);
        const bool is_vertex = row.count == 1 && source.from == 0 &&
                               (source.is_chosen || table->is_graphviz || !source.has_columns);
        const size_t columns[] = {source.from, is_vertex ? 0 : source.to};
        for (size_t end = 0; end < 2; end++) {
            if (columns[end] >= row.count ||
                (row.items[columns[end]] < 0 &&
                 field_name(table, row.items[columns[end]]).length == 0))
                return fail_input(error, table->spellings[i].line,
                                  "an end of this edge is missing");
            rows_add(&graph->rows, row.items[columns[end]]);
        }
        rows_end(&graph->rows);
    }
    return !graph->rows.failed || fail_memory(error, graph->rows.memory);
}

// With a count, vertices that the edges do not name exist too, if all are numbered from 1 or 0.
static bool number_vertices(const FieldTable *table, int64_t count, size_t line, Instance *graph,
                            hp_error *error) {
    Field lowest = 1;
    Field highest = 0;
    for (size_t i = 0; i < graph->rows.number_count; i++) {
        lowest = min_i64(lowest, graph->rows.numbers[i]);
        highest = max_i64(highest, graph->rows.numbers[i]);
    }
    if (count != NO_COUNT && lowest >= 0 && highest - lowest < count)
        return edges_declare_vertices(graph, count, lowest, error);
    if (!edges_number_vertices(graph, &table->names, error))
        return false;
    return count == NO_COUNT || count == graph->element_count ||
           fail_input(error, line,
                      "this line declares %" PRId64
                      " vertices, which does not fit those of the edges",
                      count);
}

// Reads the rows below the counts, which take `count_rows` rows. Either count may be NO_COUNT.
static bool read_edges(GraphTable source, size_t count_rows, int64_t vertices, int64_t edges,
                       Instance *graph, hp_error *error) {
    const FieldTable *table = source.table;
    const size_t line = count_rows > 0 ? table->spellings[source.first].line : 0;
    source.first += count_rows;
    source.has_columns &= count_rows == 0;
    const int64_t listed = (int64_t)(table->rows.count - source.first);
    // The edges may be listed in both directions. This test spares the work below for most lists.
    if (edges != NO_COUNT && edges != listed && (listed % 2 != 0 || edges != listed / 2))
        return fail_input(error, line,
                          "this line declares %" PRId64 " edges, and the file lists %" PRId64,
                          edges, listed);
    const bool is_checked = !source.is_chosen && !table->is_graphviz;
    return (source.is_chosen || check_rows(source, error)) && add_edges(source, graph, error) &&
           number_vertices(table, vertices, line, graph, error) &&
           (!is_checked || check_lone_vertices(source, graph, error)) &&
           edges_simplify(graph, error) &&
           (edges == NO_COUNT || edges_check_count(graph, edges, listed, line, error));
}

// ---- The forms

// Returns the row at this offset below the heading if it is all whole numbers, or else no row.
static Row counts_at(GraphTable source, size_t offset) {
    const size_t index = source.first + offset;
    if (index >= source.table->rows.count ||
        source.table->spellings[index].gaps & (GAP_LINK | GAP_AFTER_KEY))
        return (Row){0};
    const Row row = rows_get(&source.table->rows, index);
    for (size_t i = 0; i < row.count; i++)
        if (row.items[i] < 0)
            return (Row){0};
    // In a list of pairs, the first is no different from the others.
    const bool is_pair_in_list = row.count > 1 && (source.table->spellings[index].is_in_brackets ||
                                                   !source.table->spellings[index].is_whole_line);
    return is_pair_in_list && !source.is_chosen ? (Row){0} : row;
}

// Returns true if the first row fits as the counts, and as an edge would be a loop or would lead to
// a vertex well beyond all the others.
static bool starts_with_counts(GraphTable source) {
    const Row counts = counts_at(source, 0);
    if (source.lists_edges || counts.count < 2 || counts.count > 3)
        return false;
    const int64_t vertices = counts.items[0];
    const int64_t edges = counts.items[counts.count - 1];
    source.first++;
    return edges == (int64_t)(source.table->rows.count - source.first) && edges > 0 &&
           (counts.items[1] == vertices || (counts.count == 2 && edges - 1 > vertices)) &&
           survey_rows(source).highest <= vertices;
}

bool edge_list_read(GraphTable source, Instance *graph, hp_error *error) {
    if (!source.is_chosen && starts_with_counts(source))
        return fail_input(
            error, source.table->spellings[source.first].line,
            "this line looks like the numbers of vertices and edges, but does not fit the edges");
    return read_edges(source, 0, NO_COUNT, NO_COUNT, graph, error);
}

bool edge_list_read_under_header(GraphTable source, Instance *graph, hp_error *error) {
    if (!source.is_chosen && (source.first > 0 || !heading_is_possible(source.table)))
        return fail_input(error, 0, "the first row is no header");
    GraphTable below = heading_of_rows(source.table, max_size(source.first, 1));
    below.is_chosen = source.is_chosen;
    return read_edges(below, 0, NO_COUNT, NO_COUNT, graph, error);
}

static bool fail_counts(GraphTable source, const char *expected, hp_error *error) {
    return fail_input(error, source.table->spellings[source.first].line,
                      "expected the number of %s", expected);
}

bool edge_list_read_under_counts(GraphTable source, Instance *graph, hp_error *error) {
    const Row first = counts_at(source, 0);
    const Row second = counts_at(source, 1);
    if (first.count == 1 && second.count == 1)
        return read_edges(source, 2, first.items[0], second.items[0], graph, error);
    if (first.count == 2 || (first.count == 3 && first.items[0] == first.items[1]))
        return read_edges(source, 1, first.items[0], first.items[first.count - 1], graph, error);
    return fail_counts(source, "vertices and then that of edges", error);
}

bool edge_list_read_under_vertex_count(GraphTable source, Instance *graph, hp_error *error) {
    const Row count = counts_at(source, 0);
    return count.count == 1 ? read_edges(source, 1, count.items[0], NO_COUNT, graph, error)
                            : fail_counts(source, "vertices alone", error);
}

bool edge_list_read_under_edge_count(GraphTable source, Instance *graph, hp_error *error) {
    const Row count = counts_at(source, 0);
    return count.count == 1 ? read_edges(source, 1, NO_COUNT, count.items[0], graph, error)
                            : fail_counts(source, "edges alone", error);
}
