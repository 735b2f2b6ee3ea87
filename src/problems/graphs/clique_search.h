// Finds k vertices that are all joined, or all apart.
#ifndef HP_PROBLEMS_GRAPHS_CLIQUE_SEARCH_H
#define HP_PROBLEMS_GRAPHS_CLIQUE_SEARCH_H

#include "problems/problem.h"

Decision clique_search(const Instance *graph, bool apart, Meter *meter, Witness *witness);

#endif
