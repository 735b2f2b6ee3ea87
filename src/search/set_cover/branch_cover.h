// Finds a smallest cover by branch and bound.
//
// The open branches lie on a stack. In each round, the threads take one step in each of the top
// ones. They learn of a better cover only between rounds, so their number changes nothing.
#ifndef HP_SEARCH_SET_COVER_BRANCH_COVER_H
#define HP_SEARCH_SET_COVER_BRANCH_COVER_H

#include "search/set_cover/cover_problem.h"

// Replaces `best`, which is a cover above the known lower bound, by each smaller one that it finds.
// Returns true if no cover is smaller than the last, and false if the memory or the budget ran out.
bool branch_cover_prove(CoverProblem *problem, size_t lower_bound, TakenSets *best, Meter *meter);

#endif
