// Reads a graph in any of the formats that are known, and writes it in the DIMACS format. The first
// line of a file decides between graph6 (graph6.h) and the formats that list edges (edge_list.h).
//
// A row of the instance is an edge, with its lower vertex first. No edge is a loop and none is
// repeated. The edges keep the order that they had in the file.
#ifndef HP_PROBLEMS_GRAPHS_GRAPH_FORMATS_H
#define HP_PROBLEMS_GRAPHS_GRAPH_FORMATS_H

#include "problems/problem.h"

// These are the `read`, `accept_bytes` and `write` of a Problem on graphs.
bool graph_read(InstanceParser *parser, Instance *graph, hp_error *error);
bool graph_accept_bytes(Span bytes, hp_error *error);
void graph_write(const Instance *graph, Text *text);

#endif
