// Finds a Hamiltonian cycle of a grid graph.
#ifndef HP_PROBLEMS_GRAPHS_CYCLE_SEARCH_H
#define HP_PROBLEMS_GRAPHS_CYCLE_SEARCH_H

#include "problems/problem.h"

Decision cycle_search(const Instance *graph, Meter *meter, Witness *witness);

#endif
