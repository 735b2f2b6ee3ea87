#include "problems/numbers/integer_partitions.h"

#include <assert.h>

// Returns the number of partitions into exactly this many parts, where 0 means none at all.
//
// Taking 1 from each part leaves a partition of sum - parts into at most `parts` parts. There are
// as many of those as there are partitions of sum - parts in which no part is above `parts`, and
// these are counted like the ways to make change with coins.
static uint64_t count_with_parts(int sum, int parts) {
    assert(parts >= 0 && sum <= LARGEST_PARTITIONED_SUM);
    if (parts > sum)
        return 0;
    uint64_t ways[LARGEST_PARTITIONED_SUM + 1] = {[0] = 1};
    for (int part = 1; part <= parts; part++)
        for (int total = part; total <= sum - parts; total++)
            ways[total] += ways[total - part];
    return ways[sum - parts];
}

uint64_t integer_partition_count(int sum, int parts) {
    if (parts != ANY_PARTS)
        return count_with_parts(sum, parts);
    uint64_t count = 0;
    for (parts = 1; parts <= sum; parts++)
        count += count_with_parts(sum, parts);
    return count;
}

void integer_partition_add(int sum, int parts, uint64_t index, Rows *rows) {
    assert(index < integer_partition_count(sum, parts));
    // Partitions with fewer parts come first.
    if (parts == ANY_PARTS)
        for (parts = 1; index >= count_with_parts(sum, parts); parts++)
            index -= count_with_parts(sum, parts);

    // The partitions whose smallest part is 1 come first, and that part can be written at once. In
    // any other, 1 is taken from every part, and is given back when the part is written.
    int64_t taken = 0;
    while (parts > 0) {
        const uint64_t starting_with_one = count_with_parts(sum - 1, parts - 1);
        if (index < starting_with_one) {
            rows_add(rows, taken + 1);
            sum--;
            parts--;
        } else {
            index -= starting_with_one;
            sum -= parts;
            taken++;
        }
    }
    assert(sum == 0 && index == 0);
}
