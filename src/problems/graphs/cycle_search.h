// Finds a Hamiltonian cycle of a grid graph with the SAT solver.
//
// The formula asks only for two chosen edges at each vertex, so a solution is a set of loops that
// cover the graph. Loops that lie side by side are joined, which usually leaves just one. If
// several are left, the formula gains a clause for each, which says that some chosen edge must lead
// out of its vertices, and the solver is called again.
#ifndef HP_PROBLEMS_GRAPHS_CYCLE_SEARCH_H
#define HP_PROBLEMS_GRAPHS_CYCLE_SEARCH_H

#include "problems/problem.h"

// This is the `solve` of grid-cycle. The witness has a row for each vertex, and starts with the
// first vertex of the instance.
Decision cycle_search(const Instance *graph, Meter *meter, Witness *witness);

#endif
