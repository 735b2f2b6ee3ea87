// 3partition asks whether the numbers split into triples of equal sum. An instance has one row,
// which holds the numbers. They are positive, and their count is a positive multiple of 3.
#ifndef HP_PROBLEMS_NUMBERS_THREE_PARTITION_H
#define HP_PROBLEMS_NUMBERS_THREE_PARTITION_H

#include "problems/problem.h"

// Returns the sum that each triple must have, or 0 if the total does not divide evenly among the
// triples.
int64_t three_partition_target(const Instance *instance);

// Returns the least amount to add to every number so that each is more than a quarter of the new
// target. Four numbers then exceed the target, so any split into parts of that sum is a split into
// triples.
int64_t three_partition_shift(const Instance *instance);

#endif
