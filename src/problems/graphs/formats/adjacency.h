// Reads a table in which each row gives the neighbours of one vertex. These are the path 1 - 2 - 3:
//
//     adjacency lists     neighbours     METIS     a matrix
//
//                                        3 2
//     1: 2                2              2         0 1 0
//     2: 1 3              1 3            1 3       1 0 1
//     3: 2                2              2         0 1 0
//
// The functions work as those of edge_list.h do. The number of vertices may stand above the rows.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_ADJACENCY_H
#define HP_PROBLEMS_GRAPHS_FORMATS_ADJACENCY_H

#include "problems/graphs/formats/heading.h"

// Each row starts with its vertex. The colons are optional.
bool adjacency_read_lists(GraphTable source, Instance *graph, hp_error *error);
// The place of a row gives its vertex, from 1 or from 0. An empty row is a vertex with no edge.
bool adjacency_read_neighbours(GraphTable source, Instance *graph, hp_error *error);
// The same from 1, under a line "n m [fmt [ncon]]". The three digits of fmt say whether a row
// starts with the size of its vertex, whether ncon weights follow, and whether edges have weights.
bool adjacency_read_metis(GraphTable source, Instance *graph, hp_error *error);
// An entry that is not 0 is an edge. The rows and the columns may have names.
bool adjacency_read_matrix(GraphTable source, Instance *graph, hp_error *error);

#endif
