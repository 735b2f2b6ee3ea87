// sum-ordering asks whether the numbers can be put in an order in which each target is the sum of a
// prefix. There is at least one number, the numbers are positive, and no target is negative.
#ifndef HP_PROBLEMS_NUMBERS_SUM_ORDERING_H
#define HP_PROBLEMS_NUMBERS_SUM_ORDERING_H

#include "problems/numbers/number_list.h"

// Adds a row that holds the targets in normal form, which does not change the answer: they are in
// rising order, 0 and repeats are left out, and the sum of all the numbers is among them.
void sum_ordering_add_normal_targets(const Instance *instance, Rows *rows);

#endif
