// Finds the rows at the top of a table that are no edges: a title, counts in words, a list of the
// vertices, or the names of the columns.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_HEADING_H
#define HP_PROBLEMS_GRAPHS_FORMATS_HEADING_H

#include "problems/field_table.h"

enum { NO_COUNT = -1 };

// A table of a graph, and what its heading says.
typedef struct {
    const FieldTable *table;
    size_t first;     // The first row below the heading.
    size_t from, to;  // The columns that hold the ends of an edge.
    bool has_columns; // True if the heading names each column.
    bool lacks_name;  // True if it names all columns but one, which may be the first or the last.
    int64_t vertices, edges; // The counts that it gives in words, as "n = 5" does, or NO_COUNT.
    Row vertex_list;         // The vertices that it lists, as "V = {a, b, c}" does.
    bool lists_edges; // True if it has words such as "from" and "to", or the file is Graphviz.
    bool is_chosen;   // True if the user chose the format. It is then read however unlikely.
} GraphTable;

// Returns the table with the heading that it certainly has.
GraphTable heading_find(const FieldTable *table);
// Returns the table with its first `rows` rows as the heading.
GraphTable heading_of_rows(const FieldTable *table, size_t rows);
// Returns true if the first row could be the names of the columns just as well as an edge.
bool heading_is_possible(const FieldTable *table);

// Returns true if the row has a name for each end of an edge, such as "from" and "to".
bool row_names_ends(const FieldTable *table, size_t row);
// Returns true if the row has the same fields as the first row of the table.
bool repeats_first_row(const FieldTable *table, size_t row);

#endif
