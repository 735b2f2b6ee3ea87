#include "problems/graphs/formats/graph_table.h"

#include <assert.h>
#include <inttypes.h>

#include "base/hash.h"
#include "base/numeric.h"
#include "problems/graphs/formats/adjacency.h"
#include "problems/graphs/formats/edge_list.h"
#include "problems/graphs/formats/edges.h"
#include "problems/graphs/formats/graph_comments.h"
#include "text/names.h"
#include "text/numerals.h"

typedef struct {
    const char *format, *description;
    bool (*read)(GraphTable source, Instance *graph, hp_error *error);
} TableForm;

static const TableForm FORMS[] = {
    {"edges", "edges alone", edge_list_read},
    {"numbered", "edges after the numbers of their rows", edge_list_read_numbered},
    {"header", "edges under the names of their columns", edge_list_read_under_header},
    {"counts", "edges under the numbers of vertices and edges", edge_list_read_under_counts},
    {"vertex-count", "edges under the number of vertices", edge_list_read_under_vertex_count},
    {"edge-count", "edges under their number", edge_list_read_under_edge_count},
    {"adjacency", "rows of a vertex and its neighbours", adjacency_read_lists},
    {"neighbours", "the neighbours of each vertex in turn", adjacency_read_neighbours},
    {"metis", "a METIS file", adjacency_read_metis},
    {"matrix", "an adjacency matrix", adjacency_read_matrix},
};

enum { FORMS_OF_NAMED_ENDS = 2 }; // Only the first forms are likely under a heading like "from,to".

// ---- Choosing the form

static bool read_form(const TableForm *form, GraphTable source, Instance *graph, hp_error *error) {
    if (!form->read(source, graph, error))
        return false;
    return source.vertices == NO_COUNT || source.vertices == graph->element_count ||
           fail_input(error, source.table->spellings[0].line,
                      "the heading declares %" PRId64 " vertices, and the file has %" PRId64,
                      source.vertices, graph->element_count);
}

static uint64_t graph_hash(const Instance *graph) {
    const NameSet *labels = &graph->labels;
    uint64_t hash = edge_hash(0, graph->element_count);
    if (labels->count > 0)
        hash += hash_bytes(labels->bytes.bytes, labels->bytes.length).low;
    for (size_t i = 0; i < graph->rows.count; i++)
        hash += edge_hash(graph->rows.numbers[2 * i], graph->rows.numbers[2 * i + 1]);
    return hash;
}

static bool read_likely_form(GraphTable source, Instance *graph, hp_error *error) {
    char buffer[HP_MESSAGE_SIZE];
    Text choices = text_in_buffer(buffer, sizeof buffer);
    hp_error failures[COUNT_OF(FORMS)] = {0};
    bool is_read = false;
    bool is_ambiguous = false;
    for (size_t i = 0; i < (source.lists_edges ? FORMS_OF_NAMED_ENDS : COUNT_OF(FORMS)); i++) {
        Instance other = instance_new(graph->rows.memory);
        const bool is_likely = read_form(&FORMS[i], source, &other, &failures[i]);
        if (is_likely && (!is_read || graph_hash(&other) != graph_hash(graph))) {
            text_printf(&choices, "%s%s (the option 'format' %s)", is_read ? " or " : "",
                        FORMS[i].description, FORMS[i].format);
            is_ambiguous = is_read;
        }
        if (is_likely && !is_read)
            *graph = other;
        else
            instance_free(&other);
        is_read |= is_likely;
        if (!is_likely && failures[i].code != HP_BAD_INPUT)
            return fail(error, failures[i].code, "%s", failures[i].message);
    }
    if (is_ambiguous)
        return fail_input(error, source.table->spellings[source.first].line, "this could be %s",
                          buffer);
    return is_read || fail_input(error, failures[0].line,
                                 "%s, so the form of the graph is not clear; give the "
                                 "option 'format' with one of: " GRAPH_TABLE_FORMATS,
                                 failures[0].message);
}

static bool read_chosen_form(GraphTable source, Span format, Instance *graph, hp_error *error) {
    const int index = names_find(format, GRAPH_TABLE_FORMATS);
    assert(index >= 0 && names_match(format, span_of(FORMS[index].format)));
    source.is_chosen = true;
    return read_form(&FORMS[index], source, graph, error);
}

// ---- Lines that start with c

// As in DIMACS, such a line is a comment if the vertices are numbers. But "c 2" is left to be read.
static bool has_c_comments(Lines lines) {
    bool has_comment = false;
    Lines ahead = lines;
    for (Span line; lines_next(&ahead, &line);) {
        if (to_lower(line.start[0]) != 'c')
            continue;
        Tokens words = tokens_open((Lines){.rest = line}, WORDS_NAMES, "");
        const Span first = tokens_take(&words).text;
        if (first.length == 1 && numeral_is_valid(tokens_take(&words).text) && !tokens_left(&words))
            return false;
        has_comment |= first.length == 1 || span_starts_with(line, "comment");
    }
    Tokens tokens = tokens_open(lines, WORDS_NAMES, "cC%");
    if (!has_comment || !tokens_left(&tokens))
        return false;
    // A heading may stand above the numbers.
    size_t named_lines = 0;
    size_t numbered_lines = 0;
    while (tokens_left(&tokens)) {
        const bool is_numbered =
            numeral_is_valid(tokens_take(&tokens).text) &&
            (!tokens_left_on_line(&tokens) || numeral_is_valid(tokens.next.text));
        if (!is_numbered && (numbered_lines > 0 || named_lines++ > 0))
            return false;
        numbered_lines += is_numbered;
        tokens_skip_line(&tokens);
    }
    return numbered_lines > 0;
}

// Among names, a first row "c k 3" gives the size, unless the edges have weights and so look the
// same. If it does, this reads the table again from the line below.
static bool take_size_row(FieldTable *table, Lines lines, Span format, int64_t *k,
                          hp_error *error) {
    const Row row = table->rows.count > 0 ? rows_get(&table->rows, 0) : (Row){0};
    if (row.count != 3 || table->spellings[0].gaps != GAP_BLANK ||
        !table->spellings[0].is_whole_line || !span_is(field_name(table, row.items[0]), "c") ||
        !span_is(field_name(table, row.items[1]), "k") || row.items[2] < 0)
        return true;
    const Row last = rows_get(&table->rows, table->rows.count - 1);
    if (table->rows.count > 1 && last.count == 3 && field_is_number(table, last.items[2]) &&
        !field_is_number(table, last.items[1]))
        return format.length > 0 ||
               fail_input(error, table->spellings[0].line,
                          "this could be the size k (write # for its c) or an edge "
                          "with a weight (the option 'format' edges)");
    *k = row.items[2];
    while (lines.number < table->spellings[0].line)
        lines_next_raw(&lines, &(Span){0});
    Memory *memory = table->rows.memory;
    field_table_free(table);
    return field_table_read(table, lines, "%", memory, error);
}

// Takes a first line such as "k = 3" off the text, and returns its number, or else NO_K.
static int64_t take_stated_size(Lines *lines) {
    Lines rest = *lines;
    Span line = {0};
    int64_t k = NO_K;
    if (!lines_next(&rest, &line) || !span_starts_with(line, "k"))
        return NO_K;
    line = span_trim(span_after(line, 1));
    if (!span_starts_with(line, "=") ||
        !span_to_number(span_trim(span_after(line, 1)), 0, INT64_MAX, &k))
        return NO_K;
    *lines = rest;
    return k;
}

bool graph_table_read(Lines lines, Span format, Instance *graph, hp_error *error) {
    int64_t k = take_stated_size(&lines);
    const bool skips_c = has_c_comments(lines);
    FieldTable table;
    bool is_read =
        field_table_read(&table, lines, skips_c ? "cC%" : "%", graph->rows.memory, error) &&
        take_size_row(&table, lines, format, &k, error);
    if (is_read && table.rows.count == 0)
        is_read = fail_input(error, lines.number + 1, "the file has no vertex; expected a graph");
    if (is_read)
        is_read = format.length > 0 ? read_chosen_form(heading_find(&table), format, graph, error)
                                    : read_likely_form(heading_find(&table), graph, error);
    field_table_free(&table);
    graph->k = k;
    return is_read && graph_comments_read(lines, skips_c ? "cC#%" : "#%", graph, error);
}
