#include "problems/graphs/formats/edge_list.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "problems/graphs/formats/edges.h"
#include "text/missing_value.h"
#include "text/numerals.h"

// ---- Signs that the rows are something other than edges

static Field end_of_edge(GraphTable source, size_t index, size_t column) {
    const Row row = rows_get(&source.table->rows, index);
    return row.items[min_size(column, row.count - 1)];
}

// Refuses a name such as "NA" or "-1", and one that is a list of other vertices, as "2, 3" and
// "[2]" are.
static bool check_end(const FieldTable *table, Field end, size_t line, hp_error *error) {
    const Span name = field_name(table, end);
    if (name.length == 0)
        return true;
    if (is_missing_value(name) || starts_with_formula_error(name) || span_is(name, "-1"))
        return fail_input(error, line, "%s could be a vertex or a missing value", quote(name).text);
    Span rest = name;
    const Span first = span_take_until(&rest, ',');
    const bool is_list =
        name.start[0] == '[' ||
        (rest.length > 0 && (numeral_is_valid(first) || name_set_find(&table->names, first) > 0));
    return !is_list ||
           fail_input(error, line, "%s could be one vertex or several", quote(name).text);
}

// Returns true if the row lacks some of the heading's columns, and an end may be among those.
static bool may_lack_end(GraphTable source, size_t index) {
    const FieldTable *table = source.table;
    return source.has_columns && source.first > 0 &&
           rows_get(&table->rows, index).count < rows_get(&table->rows, source.first - 1).count &&
           table->spellings[index].first_shifted_field <= max_size(source.from, source.to);
}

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
    if (source.first > 0 && !row_has_number(table, 0) && repeats_first_row(table, index))
        return fail_input(error, spelling.line, "this row repeats the heading");
    if (table->rows.count == 1 && row_names_ends(table, index))
        return fail_input(error, spelling.line, "this row names the columns, and no edge follows");
    if (may_lack_end(source, index))
        return fail_input(error, spelling.line, "an end of this edge may be missing");
    if (!check_end(table, end_of_edge(source, index, source.from), spelling.line, error) ||
        !check_end(table, end_of_edge(source, index, source.to), spelling.line, error))
        return false;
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

// What the rows have in common. A row is named if one of its ends is not a number.
typedef struct {
    size_t width; // The fields in the first row that has more than one.
    size_t named_rows;
    size_t changes; // How often a named row follows one that is not, or the other way round.
    size_t odd_row; // The row after the first of those changes.
    Field highest;
} Survey;

static Survey survey_rows(GraphTable source) {
    const FieldTable *table = source.table;
    Survey survey = {0};
    bool was_named = false;
    for (size_t i = source.first; i < table->rows.count; i++) {
        const Field from = end_of_edge(source, i, source.from);
        const Field to = end_of_edge(source, i, source.to);
        survey.width = survey.width > 1 ? survey.width : rows_get(&table->rows, i).count;
        survey.highest = max_i64(survey.highest, max_i64(from, to));
        const bool is_named = !field_is_number(table, from) || !field_is_number(table, to);
        survey.named_rows += is_named;
        if (i > source.first && is_named != was_named && survey.changes++ == 0)
            survey.odd_row = i;
        was_named = is_named;
    }
    return survey;
}

// Returns true if the rows that share a line could be vertices, as in "(0, 0) (0, 1)" or in
// "1,200 1,300". There must be several lines, each with two rows or with only blanks between them.
static bool could_be_points(GraphTable source) {
    const FieldTable *table = source.table;
    const size_t count = table->rows.count - source.first;
    bool are_in_pairs = count >= 4 && count % 2 == 0;
    bool has_blank_between = false;
    for (size_t i = 1; i < count; i++) {
        const RowSpelling *spelling = &table->spellings[source.first + i];
        const bool shares_line = spelling->line == spelling[-1].line;
        if (spelling->gaps & GAP_LINK)
            return false;
        are_in_pairs &= shares_line == (i % 2 == 1);
        has_blank_between |= shares_line && !spelling->is_indented;
    }
    return are_in_pairs || (has_blank_between && table->spellings[source.first].line <
                                                     table->spellings[table->rows.count - 1].line);
}

static bool check_rows(GraphTable source, hp_error *error) {
    const FieldTable *table = source.table;
    const size_t count = table->rows.count - source.first;
    if (count == 0 || table->is_graphviz)
        return true;
    const Survey survey = survey_rows(source);
    for (size_t i = source.first; i < table->rows.count; i++)
        if (!check_row(source, i, survey.width, error))
            return false;
    const RowSpelling first = table->spellings[source.first];
    if (survey.width == 1)
        return fail_input(error, first.line, "no row has the two ends of an edge");
    // That is a sign of a title, a total, or a list of the vertices.
    if (survey.changes == 1 || (survey.changes > 1 && survey.named_rows == 1))
        return fail_input(error, table->spellings[survey.odd_row].line,
                          "the rows change between names and numbers here");
    if (survey.width > 2 && survey.named_rows == 0 && survey.highest <= 1 && count > 2)
        return fail_input(error, first.line, "the rows look like those of a matrix");
    if (survey.width > 2 && count == 2 && first.is_in_brackets)
        return fail_input(error, first.line,
                          "the two lists could be two edges, or the starts and the ends of more");
    return !could_be_points(source) ||
           fail_input(error, first.line, "a line could hold several edges, or the two ends of one");
}

// Returns true for a last row such as "0 0" or "END".
static bool marks_end(const FieldTable *table, size_t index) {
    const Row row = rows_get(&table->rows, index);
    return index + 1 == table->rows.count && row.items[0] == row.items[row.count - 1] &&
           (row.items[0] == 0 || span_is_among(field_name(table, row.items[0]), "end eof ..."));
}

// A vertex has a row of its own only if it has no edge. A number alone is more likely a count, or
// an edge that was cut short. `graph` starts with a numbered edge for each row.
static bool check_lone_vertices(GraphTable source, const Instance *graph, hp_error *error) {
    const FieldTable *table = source.table;
    size_t *uses = memory_alloc(graph->rows.memory, (size_t)graph->element_count + 1, sizeof *uses);
    if (!uses)
        return fail_memory(error, graph->rows.memory);
    for (size_t i = 0; i < graph->rows.number_count; i++)
        uses[graph->rows.numbers[i]]++;
    bool is_likely = true;
    for (size_t i = source.first; is_likely && i < table->rows.count; i++) {
        const Row row = rows_get(&table->rows, i);
        const RowSpelling spelling = table->spellings[i];
        const bool has_edge = uses[graph->rows.numbers[2 * (i - source.first)]] > 2;
        if (row.count == 1 &&
            (i == source.first || row.items[0] >= 0 || !spelling.is_whole_line || has_edge))
            is_likely =
                fail_input(error, spelling.line, "%s stands alone, where an edge has two ends",
                           field_quote(table, row.items[0]).text);
        else if (!has_edge && i > source.first && marks_end(table, i))
            is_likely =
                fail_input(error, spelling.line, "%s could be a vertex or the end of the list",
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
    for (size_t i = 0; i < source.vertex_list.count; i++)
        rows_add_row(&graph->rows, ROW(source.vertex_list.items[i], source.vertex_list.items[i]));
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
    const size_t line = table->spellings[count_rows > 0 ? source.first : 0].line;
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

// Returns the number of edges that a row of counts gives. It comes second, but last in "n n m".
static int64_t edge_count_in(Row counts) {
    return counts.items[counts.count == 3 && counts.items[0] == counts.items[1] ? 2 : 1];
}

// Returns true if the first row is better taken for the counts than for an edge. It must fit as the
// counts, and as an edge be a loop or lead to a vertex well beyond all the others. It is also in
// doubt if it fits all but the last row, which in a programming contest often asks a question.
static bool starts_with_counts(GraphTable source) {
    const Row counts = counts_at(source, 0);
    if (source.lists_edges || counts.count < 2 || counts.count > 3)
        return false;
    const int64_t vertices = counts.items[0];
    const int64_t edges = edge_count_in(counts);
    source.first++;
    const int64_t listed = (int64_t)(source.table->rows.count - source.first);
    const bool is_odd_edge =
        counts.items[1] == vertices || (counts.count == 2 && edges - 1 > vertices);
    return (edges == listed ? edges > 0 && is_odd_edge : edges == listed - 1 && edges > 2) &&
           survey_rows(source).highest <= vertices;
}

bool edge_list_read(GraphTable source, Instance *graph, hp_error *error) {
    if (!source.is_chosen && starts_with_counts(source))
        return fail_input(
            error, source.table->spellings[source.first].line,
            "this line looks like the numbers of vertices and edges, but does not fit the edges");
    return read_edges(source, 0, source.vertices, source.edges, graph, error);
}

bool edge_list_read_under_header(GraphTable source, Instance *graph, hp_error *error) {
    if (!source.is_chosen && (source.first > 0 || !heading_is_possible(source.table)))
        return fail_input(error, 0, "the first row is no header");
    GraphTable below = heading_of_rows(source.table, max_size(source.first, 1));
    below.is_chosen = source.is_chosen;
    return read_edges(below, 0, NO_COUNT, NO_COUNT, graph, error);
}

// Returns true if the first column counts up from 0 or 1.
static bool counts_rows(GraphTable source) {
    const Field start = end_of_edge(source, source.first, 0);
    for (size_t i = source.first; i < source.table->rows.count; i++)
        if (start < 0 || start > 1 ||
            end_of_edge(source, i, 0) != start + (Field)(i - source.first))
            return false;
    return true;
}

// A path with weights counts up too. So this is likely only if the third field is no weight, or if
// the heading lacks a name.
bool edge_list_read_numbered(GraphTable source, Instance *graph, hp_error *error) {
    const Row row = rows_get(&source.table->rows, source.first);
    const bool is_likely = row.count > 2 && !source.has_columns && counts_rows(source) &&
                           (source.lacks_name || !field_is_number(source.table, row.items[2]));
    if (!source.is_chosen && !is_likely)
        return fail_input(error, 0, "the rows are not numbered");
    const size_t shift = source.from == 0 || source.to == 0 || source.lacks_name;
    source.from += shift;
    source.to += shift;
    source.has_columns = true;
    return read_edges(source, 0, source.vertices, source.edges, graph, error);
}

static bool fail_counts(GraphTable source, const char *expected, hp_error *error) {
    return fail_input(error, source.table->spellings[source.first].line,
                      "expected the number of %s", expected);
}

bool edge_list_read_under_counts(GraphTable source, Instance *graph, hp_error *error) {
    enum { MOST_COUNTS = 4 }; // Two more numbers may follow, such as the ends of a path to find.
    const Row first = counts_at(source, 0);
    const Row second = counts_at(source, 1);
    if (first.count == 1 && second.count == 1)
        return read_edges(source, 2, first.items[0], second.items[0], graph, error);
    if (first.count >= 2 && first.count <= MOST_COUNTS)
        return read_edges(source, 1, first.items[0], edge_count_in(first), graph, error);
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
