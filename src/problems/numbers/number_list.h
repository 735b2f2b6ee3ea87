// What 3partition and sum-ordering share, with each other and with their reductions.
#ifndef HP_PROBLEMS_NUMBERS_NUMBER_LIST_H
#define HP_PROBLEMS_NUMBERS_NUMBER_LIST_H

#include "problems/problem.h"

// Adds the numbers on a line, which blanks or commas separate. `sum` runs on, up to `most_sum`.
bool numbers_read(Span line, size_t number, int64_t least, int64_t *sum, int64_t most_sum,
                  Rows *rows, hp_error *error);

// The ways to write `sum` as `parts` positive numbers, or as any number of them if that is 0.
uint64_t partition_count(int sum, int parts);
// Adds the numbers of one, rising.
void partition_add(int sum, int parts, uint64_t index, Rows *rows);

#endif
