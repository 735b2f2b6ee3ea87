// What 3partition and sum-ordering share, with each other and with their reductions.
#ifndef HP_PROBLEMS_NUMBERS_NUMBERS_H
#define HP_PROBLEMS_NUMBERS_NUMBERS_H

#include "problems/problem.h"

// An instance of 3partition has one row. One of sum-ordering has these two.
enum { ROW_OF_NUMBERS, ROW_OF_TARGETS };

int64_t row_sum(Row row);

// Adds the numbers on a line, which blanks or commas separate. `sum` runs on, up to `most_sum`.
bool numbers_read(Span line, size_t number, int64_t least, int64_t *sum, int64_t most_sum,
                  Rows *rows, hp_error *error);

// The ways to write `sum` as `parts` positive numbers, or as any number of them if that is 0.
uint64_t partition_count(int sum, int parts);
// Adds the numbers of one, rising.
void partition_add(int sum, int parts, uint64_t index, Rows *rows);

// The sum of each triple; 0 if the numbers do not divide so.
int64_t partition_target(const Instance *instance);
// What to add to each number so that no four fit in a part.
int64_t partition_shift(const Instance *instance);

// Adds a row of the different targets above 0, rising, and with the numbers' sum among them.
void ordering_normal_targets(const Instance *instance, Rows *rows);

#endif
