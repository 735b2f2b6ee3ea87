// Reads a graph in any of the formats that are known, and writes it in the DIMACS format. A file in
// graph6, DIMACS or Matrix Market shows that in its first lines. Any other goes to graph_table.h.
//
// A row of the instance is an edge, with its lower vertex first. No edge is a loop and none is
// repeated. The edges keep the order that they had in the file.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_GRAPH_FORMATS_H
#define HP_PROBLEMS_GRAPHS_FORMATS_GRAPH_FORMATS_H

#include "problems/graphs/formats/graph_table.h"

#define GRAPH_FORMATS GRAPH_TABLE_FORMATS ", dimacs, matrix-market, graph6"

// These are the `read`, `accept_bytes` and `write` of a Problem on graphs.
bool graph_read(InstanceParser *parser, Instance *graph, hp_error *error);
bool graph_accept_bytes(Span bytes, hp_error *error);
void graph_write(const Instance *graph, Text *text);

#endif
