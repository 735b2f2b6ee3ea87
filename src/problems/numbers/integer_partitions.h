// Counts and numbers the partitions of an integer, for the enumerations of small instances. A
// partition is a way to write a sum as positive parts, in which the order does not count. The
// partitions of 4 into two parts are 1 + 3 and 2 + 2.
#ifndef HP_PROBLEMS_NUMBERS_INTEGER_PARTITIONS_H
#define HP_PROBLEMS_NUMBERS_INTEGER_PARTITIONS_H

#include "problems/rows.h"

enum {
    ANY_PARTS = 0,                // Pass this as `parts` to allow any number of parts from 1 up.
    LARGEST_PARTITIONED_SUM = 40, // The limit on `sum`.
};

// Returns the number of partitions of `sum` into `parts` parts.
uint64_t integer_partition_count(int sum, int parts);
// Adds the parts of the partition with this index to the open row, from the smallest.
void integer_partition_add(int sum, int parts, uint64_t index, Rows *rows);

#endif
