// Reads a graph from a file that does not say what format it has. The file is read as a table, and
// the table in each of the forms of edge_list.h and adjacency.h. If the forms that are likely give
// different graphs, the file is refused, and the message names the format that chooses each.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_GRAPH_TABLE_H
#define HP_PROBLEMS_GRAPHS_FORMATS_GRAPH_TABLE_H

#include "problems/problem.h"

#define GRAPH_TABLE_FORMATS                                                                        \
    "edges, numbered, header, counts, vertex-count, edge-count, adjacency, neighbours, metis, "    \
    "matrix"

// `format` is one of GRAPH_TABLE_FORMATS, or is empty if the user chose none.
bool graph_table_read(Lines lines, Span format, Instance *graph, hp_error *error);

#endif
