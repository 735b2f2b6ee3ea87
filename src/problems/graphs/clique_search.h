// Finds a clique or an independent set of k vertices, by branch and bound on bit sets, after Tomita
// and San Segundo. An independent set is found as a clique of the complement graph.
//
// The search adds one vertex at a time. Its candidates are the vertices that are joined to all
// those chosen so far. The bound comes from colouring the candidates so that no two of one colour
// are joined. A clique has at most one vertex of each colour, so if it needs n more vertices, one
// of them is outside the first n - 1 colours. Only those vertices need to be tried next. A SAT
// solver cannot count in this way, which is why it is not used here.
#ifndef HP_PROBLEMS_GRAPHS_CLIQUE_SEARCH_H
#define HP_PROBLEMS_GRAPHS_CLIQUE_SEARCH_H

#include "problems/problem.h"

typedef enum {
    ALL_JOINED,  // The vertices form a clique.
    NONE_JOINED, // The vertices form an independent set.
} VertexSetKind;

// Does what a Problem's `solve` does. The witness has exactly k vertices, in rising order. The
// graph must have no loops and no repeated edges.
Decision clique_search(const Instance *graph, VertexSetKind kind, Meter *meter, Witness *witness);

#endif
