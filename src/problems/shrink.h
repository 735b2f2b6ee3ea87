// The common ways to make an instance one step smaller. When a reduction fails on an instance, the
// checker shrinks the instance for as long as the failure stays, and reports the result.
//
// Each function here can make several smaller instances, which are numbered from 0. If `*index` is
// one of those numbers, it builds that instance in the empty `smaller` and returns true. Otherwise
// it subtracts their count from `*index` and returns false. Calls that are joined by || therefore
// number all of their instances in one sequence, as a Problem's `shrink` must.
#ifndef HP_PROBLEMS_SHRINK_H
#define HP_PROBLEMS_SHRINK_H

#include "problems/problem.h"

// Drops one row.
bool shrink_by_row(const Instance *instance, size_t *index, Instance *smaller);
// Drops one number from its row.
bool shrink_by_number(const Instance *instance, size_t *index, Instance *smaller);
// Drops one element, together with the rows that hold it or its negative. The later elements are
// renumbered to close the gap.
bool shrink_by_element(const Instance *instance, size_t *index, Instance *smaller);
// Lowers k by 1, unless it is 0.
bool shrink_by_k(const Instance *instance, size_t *index, Instance *smaller);

#endif
