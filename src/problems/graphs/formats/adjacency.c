#include "problems/graphs/formats/adjacency.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "problems/graphs/formats/edges.h"

static size_t first_line(GraphTable source) {
    return source.table->spellings[source.first].line;
}

// Skips a first row that only gives the number of the rows below it.
static GraphTable skip_row_count(GraphTable source) {
    const Row row = rows_get(&source.table->rows, source.first);
    const size_t below = source.table->rows.count - source.first - 1;
    source.first += below > 0 && row.count == 1 && row.items[0] == (Field)below &&
                    !source.table->spellings[source.first].has_key;
    return source;
}

// ---- Lists that start with their vertex

// Returns true if each vertex has one row, and all rows or none have a key. It collects the
// vertices.
static bool has_row_per_vertex(GraphTable source, NameSet *vertices) {
    const FieldTable *table = source.table;
    for (size_t i = source.first; i < table->rows.count; i++) {
        name_set_add(vertices, name_of_row((Row){rows_get(&table->rows, i).items, 1}));
        if (table->spellings[i].has_key != table->spellings[source.first].has_key ||
            vertices->count != i - source.first + 1)
            return false;
    }
    return true;
}

// Without colons, each neighbour must have a row of its own. With colons, the keys must be neither
// words such as "nodes" nor the numbers of a list of edges.
static bool are_likely_lists(GraphTable source, const NameSet *vertices) {
    const FieldTable *table = source.table;
    size_t neighbours = 0;
    size_t with_row = 0;
    size_t least_width = SIZE_MAX;
    size_t most_width = 0;
    uint64_t imbalance = 0;
    bool are_numbers = true;
    for (size_t i = source.first; i < table->rows.count; i++) {
        const Row row = rows_get(&table->rows, i);
        least_width = min_size(least_width, row.count);
        most_width = max_size(most_width, row.count);
        are_numbers &= row.items[0] >= 0;
        for (size_t j = 1; j < row.count; j++, neighbours++) {
            if (j > 1 && row.items[j] == row.items[j - 1])
                return false;
            with_row += name_set_find(vertices, name_of_row(ROW(row.items[j]))) > 0;
            imbalance +=
                edge_hash(row.items[0], row.items[j]) - edge_hash(row.items[j], row.items[0]);
        }
    }
    const size_t width = least_width == most_width ? most_width : 0;
    if (!table->spellings[source.first].has_key)
        return width != 2 && with_row > 0 && with_row == neighbours;
    return are_numbers ? width != 3 || imbalance == 0 : with_row > 0 || neighbours == 0;
}

bool adjacency_read_lists(GraphTable source, Instance *graph, hp_error *error) {
    const FieldTable *table = source.table;
    Memory *memory = graph->rows.memory;
    // A lone first number is a vertex if it has no other row.
    const GraphTable below = skip_row_count(source);
    const Field count = rows_get(&table->rows, source.first).items[0];
    const Field last = rows_get(&table->rows, table->rows.count - 1).items[0];
    if (last == count || last == count - 1)
        source = below;
    NameSet vertices = name_set_new(memory);
    const bool is_likely = source.is_chosen || (has_row_per_vertex(source, &vertices) &&
                                                are_likely_lists(source, &vertices));
    const bool has_failed = vertices.failed;
    name_set_free(&vertices);
    if (has_failed)
        return fail_memory(error, memory);
    if (!is_likely)
        return fail_input(error, first_line(source), "these are not adjacency lists");
    for (size_t i = source.first; i < table->rows.count; i++) {
        const Row row = rows_get(&table->rows, i);
        for (size_t j = 0; j < row.count; j++)
            if (row.items[j] >= 0 || field_name(table, row.items[j]).length > 0)
                rows_add_row(&graph->rows, ROW(row.items[0], row.items[j]));
    }
    return edges_number_vertices(graph, &table->names, error) && edges_simplify(graph, error);
}

// ---- Lists whose place gives their vertex

typedef struct {
    int64_t vertices, lowest;
    size_t skipped; // The fields before the first neighbour of a row.
    size_t step;    // This is 2 if a weight follows each neighbour, and otherwise 1.
} ListLayout;

// Unless the user chose the format, each edge must be listed from both its ends.
static bool read_by_place(GraphTable source, ListLayout layout, Instance *graph, hp_error *error) {
    const FieldTable *table = source.table;
    const int64_t highest = layout.vertices - 1 + layout.lowest;
    uint64_t imbalance = 0;
    int64_t vertex = layout.lowest;
    for (size_t i = source.first; i < table->rows.count; i++, vertex++) {
        const Row row = rows_get(&table->rows, i);
        const size_t line = table->spellings[i].line;
        vertex += (int64_t)table->spellings[i].empty_rows_before;
        if (vertex > highest)
            return fail_input(error, line,
                              "this row is one more than the %" PRId64 " vertices have",
                              layout.vertices);
        if (row.count < layout.skipped || (row.count - layout.skipped) % layout.step != 0 ||
            table->spellings[i].has_key)
            return fail_input(error, line, "this row lacks a weight that the first line announces");
        for (size_t j = layout.skipped; j < row.count; j += layout.step) {
            const Field other = row.items[j];
            if (other < layout.lowest || other > highest || (other == vertex && !source.is_chosen))
                return fail_input(error, line,
                                  "found %s; expected a vertex, from %" PRId64 " to %" PRId64,
                                  field_quote(table, other).text, layout.lowest, highest);
            imbalance += edge_hash(vertex, other) - edge_hash(other, vertex);
            rows_add_row(&graph->rows, ROW(vertex, other));
        }
    }
    if (imbalance != 0 && !source.is_chosen)
        return fail_input(error, 0, "an edge is listed from only one of its ends");
    return edges_declare_vertices(graph, layout.vertices, layout.lowest, error) &&
           edges_simplify(graph, error);
}

static bool read_neighbours_from(GraphTable source, int64_t lowest, Instance *graph,
                                 hp_error *error) {
    const FieldTable *table = source.table;
    // Empty lines at the end of a file mean nothing, but empty brackets do.
    size_t vertices = table->spellings[source.first].is_in_brackets ? table->empty_rows_after : 0;
    for (size_t i = source.first; i < table->rows.count; i++)
        vertices += 1 + table->spellings[i].empty_rows_before;
    instance_free(graph);
    return read_by_place(source, (ListLayout){(int64_t)vertices, lowest, 0, 1}, graph, error);
}

bool adjacency_read_neighbours(GraphTable source, Instance *graph, hp_error *error) {
    const GraphTable below = skip_row_count(source);
    hp_error failure = {.code = HP_BAD_INPUT};
    for (size_t first = source.first; first <= below.first; first++) {
        for (int64_t lowest = 1; lowest >= 0 && failure.code == HP_BAD_INPUT; lowest--) {
            source.first = first;
            if (read_neighbours_from(source, lowest, graph, &failure))
                return true;
        }
    }
    if (error)
        *error = failure;
    return false;
}

bool adjacency_read_metis(GraphTable source, Instance *graph, hp_error *error) {
    enum { VERTICES, EDGES, FMT, NCON, MOST_FIELDS };
    const Row row = rows_get(&source.table->rows, source.first);
    const size_t line = first_line(source);
    int64_t header[MOST_FIELDS] = {[NCON] = 1};
    bool is_header = row.count > EDGES && row.count <= MOST_FIELDS &&
                     !source.table->spellings[source.first].is_in_brackets;
    for (size_t i = 0; is_header && i < row.count; i++) {
        header[i] = row.items[i];
        is_header = header[i] >= 0 && header[i] <= MAX_NUMBERS;
    }
    const int64_t fmt = header[FMT];
    if (!is_header || fmt / 100 > 1 || fmt / 10 % 10 > 1 || fmt % 10 > 1)
        return fail_input(error, line,
                          "expected the first line of METIS, such as '4 5' or '4 5 011'");
    const ListLayout layout = {.vertices = header[VERTICES],
                               .lowest = 1,
                               .skipped =
                                   (size_t)(fmt / 100 + fmt / 10 % 10 * max_i64(header[NCON], 1)),
                               .step = (size_t)(1 + fmt % 10)};
    source.first++;
    // A lone "5 0" is far more often an edge than five vertices without any.
    if (!source.is_chosen && source.first == source.table->rows.count &&
        (int64_t)source.table->empty_rows_after < max_i64(layout.vertices - 1, 1))
        return fail_input(error, line, "expected a line for each vertex");
    if (!read_by_place(source, layout, graph, error))
        return false;
    return (int64_t)graph->rows.count == header[EDGES] ||
           fail_input(error, line, "this line declares %" PRId64 " edges, and the file has %zu",
                      header[EDGES], graph->rows.count);
}

// ---- Matrices

// Where a matrix lies in its table. It takes the last `size` rows, and the last `size` columns.
typedef struct {
    const FieldTable *table;
    size_t size, top;
    bool has_row_names;
    const Field *column_names; // This is NULL if the columns have none.
} Matrix;

static Field entry_at(Matrix matrix, size_t row, size_t column) {
    return rows_get(&matrix.table->rows, matrix.top + row).items[matrix.has_row_names + column];
}

static Field name_at(Matrix matrix, size_t index) {
    if (matrix.has_row_names)
        return rows_get(&matrix.table->rows, matrix.top + index).items[0];
    return matrix.column_names ? matrix.column_names[index] : (Field)index + 1;
}

// Returns true if the rows have the shape of the matrix, and then finds the names of its columns.
static bool fits(Matrix *matrix) {
    const FieldTable *table = matrix->table;
    if (matrix->size == 0 || matrix->size > table->rows.count)
        return false;
    matrix->top = table->rows.count - matrix->size;
    for (size_t i = matrix->top; i < table->rows.count; i++)
        if (rows_get(&table->rows, i).count != matrix->has_row_names + matrix->size)
            return false;
    const Row above = matrix->top > 0 ? rows_get(&table->rows, matrix->top - 1) : (Row){0};
    const size_t corner =
        matrix->has_row_names && above.count == matrix->size + 1 && above.items[0] < 0;
    bool names_columns = above.count == corner + matrix->size;
    for (size_t i = 0; names_columns && i < matrix->size; i++) {
        const Field name = above.items[corner + i];
        names_columns = matrix->has_row_names
                            ? name == name_at(*matrix, i)
                            : !field_is_number(table, name) ||
                                  (above.items[0] <= 1 && name == above.items[0] + (Field)i);
    }
    matrix->column_names = names_columns ? above.items + corner : NULL;
    return !matrix->has_row_names || names_columns || !field_is_number(table, name_at(*matrix, 0));
}

// A likely matrix has only zeros and ones, or is symmetric, or has zeros all along its diagonal.
// But a -1 means no edge in a table of distances, and an edge in a Laplacian matrix.
static bool is_likely_matrix(Matrix matrix) {
    bool is_binary = true;
    bool is_symmetric = true;
    bool has_no_loops = true;
    for (size_t row = 0; row < matrix.size; row++) {
        has_no_loops &= entry_at(matrix, row, row) == 0;
        for (size_t column = 0; column < matrix.size; column++) {
            const Field entry = entry_at(matrix, row, column);
            if (span_is(field_name(matrix.table, entry), "-1"))
                return false;
            is_binary &= entry == 0 || entry == 1;
            is_symmetric &= entry == entry_at(matrix, column, row);
        }
    }
    if (matrix.size <= 2) // A few edges between small numbers often look like such a matrix.
        return matrix.size == 2 && is_binary && (has_no_loops || matrix.has_row_names);
    return is_binary || has_no_loops || (is_symmetric && matrix.size > 3);
}

bool adjacency_read_matrix(GraphTable source, Instance *graph, hp_error *error) {
    const FieldTable *table = source.table;
    const size_t width = rows_get(&table->rows, table->rows.count - 1).count;
    Matrix matrix = {.table = table, .size = width - 1, .has_row_names = true};
    if (!fits(&matrix))
        matrix = (Matrix){.table = table, .size = width};
    const bool is_square = fits(&matrix);
    // Above it there may be only a heading, and a line that starts with its size.
    const size_t above = matrix.top - (matrix.column_names != NULL);
    const Row counts = rows_get(&table->rows, source.first);
    const size_t count_rows =
        counts.items[0] == (Field)matrix.size && counts.count <= 1U + (width > 2);
    if (!is_square || above > source.first + count_rows ||
        (!source.is_chosen && !is_likely_matrix(matrix)))
        return fail_input(error, first_line(source),
                          "expected a matrix with as many rows as columns");
    for (size_t i = 0; i < matrix.size; i++)
        rows_add_row(&graph->rows, ROW(name_at(matrix, i), name_at(matrix, i)));
    for (size_t row = 0; row < matrix.size; row++) {
        for (size_t column = 0; column < matrix.size; column++) {
            const Field entry = entry_at(matrix, row, column);
            if (!field_is_number(table, entry))
                return fail_input(error, table->spellings[matrix.top + row].line,
                                  "found %s; expected a number", field_quote(table, entry).text);
            if (entry != 0)
                rows_add_row(&graph->rows, ROW(name_at(matrix, row), name_at(matrix, column)));
        }
    }
    if (!edges_number_vertices(graph, &table->names, error) || !edges_simplify(graph, error))
        return false;
    return graph->element_count == (int64_t)matrix.size ||
           fail_input(error, first_line(source), "two rows of the matrix have the same name");
}
