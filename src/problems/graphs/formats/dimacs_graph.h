// The graph formats of DIMACS and PACE, and any mixture of them:
//
//     c A line that starts with c, # or % is a comment.
//     p edge 3 2          p tw 3 2
//     e 1 2               1 2
//     e 2 3               2 3
//
// The header, which is the line that starts with p, gives the vertices, and they are numbered from
// 1. If it is missing, the vertices are those that the edges name. Weights are dropped.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_DIMACS_GRAPH_H
#define HP_PROBLEMS_GRAPHS_FORMATS_DIMACS_GRAPH_H

#include "problems/problem.h"

// Returns true if the first line that is no comment is a header, or is like "e 1 2".
bool dimacs_graph_recognises(Lines lines);
bool dimacs_graph_read(Lines lines, Instance *graph, hp_error *error);

#endif
