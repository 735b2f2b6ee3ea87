// The two comments of a graph's file that have a meaning:
//
//     c k 3                          the size k
//     c labels: Ann "New York" 10    what the vertices are called, in their order
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_GRAPH_COMMENTS_H
#define HP_PROBLEMS_GRAPHS_FORMATS_GRAPH_COMMENTS_H

#include "problems/problem.h"

// Looks for them in the lines that start with one of `marks`, once the graph has been read. Labels
// count only if there is one for each vertex, and the graph has none yet.
bool graph_comments_read(Lines lines, const char *marks, Instance *graph, hp_error *error);
void graph_comments_write(const Instance *graph, Text *text);

#endif
