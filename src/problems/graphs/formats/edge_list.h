// Reads a table as a list of edges. The first two fields of a row are the ends of an edge, unless
// the heading names others, and the rest is dropped. A row of one field is a vertex.
//
// Each function fills an empty graph. It fails if the table does not have its form, and, unless the
// user has chosen the form, also if the table is unlikely to be meant that way.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_EDGE_LIST_H
#define HP_PROBLEMS_GRAPHS_FORMATS_EDGE_LIST_H

#include "problems/graphs/formats/heading.h"

// Every row is an edge.
bool edge_list_read(GraphTable source, Instance *graph, hp_error *error);
// The first row names the columns, although it looks like an edge.
bool edge_list_read_under_header(GraphTable source, Instance *graph, hp_error *error);
// Each edge follows the number of its row.
bool edge_list_read_numbered(GraphTable source, Instance *graph, hp_error *error);
// The edges follow the numbers of vertices and of edges: "n m", "n m k", "n n m" or two lines.
bool edge_list_read_under_counts(GraphTable source, Instance *graph, hp_error *error);
// The edges follow one of those numbers.
bool edge_list_read_under_vertex_count(GraphTable source, Instance *graph, hp_error *error);
bool edge_list_read_under_edge_count(GraphTable source, Instance *graph, hp_error *error);

#endif
