// The formats that give a graph as one edge on each line of the file. They differ so little that
// one reader takes them all, and any mixture of them:
//
//     DIMACS          PACE          a plain list
//
//     c k 2           c k 2         # k 2
//     p edge 3 2      p tw 3 2      0 1
//     e 1 2           1 2           1,2
//     e 2 3           2 3
//
// A line that starts with c, # or % is a comment, and the comment "k 2" gives the size k. With a
// header, which is the line that starts with p, the vertices are numbered from 1. Without one, the
// highest vertex gives their number, and if there is a vertex 0, all are numbered one higher.
#ifndef HP_PROBLEMS_GRAPHS_EDGE_LIST_H
#define HP_PROBLEMS_GRAPHS_EDGE_LIST_H

#include "problems/problem.h"

// Reads the rest of the file as one graph. It drops loops, repeated edges and the weights of
// vertices. Returns false on bad input.
bool edge_list_read(InstanceParser *parser, Instance *graph, hp_error *error);

#endif
