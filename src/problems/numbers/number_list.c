#include "problems/numbers/number_list.h"

#include <inttypes.h>

bool numbers_read(Span line, size_t number, int64_t least, int64_t *sum, int64_t most_sum,
                  Rows *rows, hp_error *error) {
    while (line.length > 0) {
        Span words = span_take_until(&line, ',');
        for (Span word; (word = span_take_word(&words)).length > 0;) {
            int64_t value = 0;
            if (!read_whole_number(word, least, most_sum, "a number", number, &value, error))
                return false;
            if (sum && value > most_sum - *sum)
                return fail_input(error, number,
                                  "the numbers are too large; the limit of their sum is %" PRId64,
                                  most_sum);
            if (sum)
                *sum += value;
            rows_add(rows, value);
        }
    }
    return true;
}

enum { LARGEST_SUM = 40 };

static uint64_t count_exactly(int sum, int parts) {
    uint64_t ways[LARGEST_SUM + 1] = {1};
    if (parts > sum)
        return 0;
    // They match the partitions of sum - parts into numbers up to `parts`.
    for (int part = 1; part <= parts; part++)
        for (int total = part; total <= sum - parts; total++)
            ways[total] += ways[total - part];
    return ways[sum - parts];
}

uint64_t partition_count(int sum, int parts) {
    uint64_t count = 0;
    for (int p = parts > 0 ? parts : 1; p <= (parts > 0 ? parts : sum); p++)
        count += count_exactly(sum, p);
    return count;
}

// Either the smallest part is 1, or each part can lose 1.
void partition_add(int sum, int parts, uint64_t index, Rows *rows) {
    if (parts == 0)
        for (parts = 1; index >= count_exactly(sum, parts); parts++)
            index -= count_exactly(sum, parts);
    for (int64_t lost = 0; parts > 0;) {
        const uint64_t with_a_one = count_exactly(sum - 1, parts - 1);
        if (index < with_a_one) {
            rows_add(rows, lost + 1);
            sum--;
            parts--;
        } else {
            index -= with_a_one;
            sum -= parts;
            lost++;
        }
    }
}
