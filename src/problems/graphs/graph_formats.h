// Graphs as DIMACS, PACE, graph6 or a list of edges.
//
// A row is an edge, with its lower vertex first. Loops and repeated edges are dropped, and the
// others keep the order of the file.
#ifndef HP_PROBLEMS_GRAPHS_GRAPH_FORMATS_H
#define HP_PROBLEMS_GRAPHS_GRAPH_FORMATS_H

#include "problems/problem.h"

bool graph_read(InstanceParser *parser, Instance *instance, hp_error *error);
bool graph_accept_bytes(Span bytes, hp_error *error);
// As DIMACS.
void graph_write(const Instance *instance, Text *text);

#endif
