// 3partition to sum-ordering. If each triple must have the sum B, the targets are B, 2B, 3B and so
// on. An order that hits them all cuts the numbers into parts of sum B:
//
//     3 3 4 3 3 4   ->   numbers: 3 3 4 3 3 4   targets: 10 20
//
// Such a part need not be a triple. So every number is first raised by the same amount, the shift,
// until no four numbers fit between two targets. Then each part has exactly three.
//
// If the total does not divide among the triples, the target is a fixed no-instance.
#include <assert.h>

#include "problems/numbers/three_partition.h"
#include "reductions/reduction.h"

static bool map(const Instance *source, Instance *target, hp_error *error) {
    (void)error;
    const Row numbers = rows_all(&source->rows);
    const int64_t triple_sum = three_partition_target(source);
    if (triple_sum == 0) {
        // No order of the one number 2 has a prefix whose sum is 1.
        rows_add_row(&target->rows, ROW(2));
        rows_add_row(&target->rows, ROW(1, 2));
        return true;
    }
    const int64_t shift = three_partition_shift(source);
    for (size_t i = 0; i < numbers.count; i++)
        rows_add(&target->rows, numbers.items[i] + shift);
    rows_end(&target->rows);
    for (int64_t triples = 1; triples <= (int64_t)numbers.count / 3; triples++)
        rows_add(&target->rows, triples * (triple_sum + 3 * shift));
    rows_end(&target->rows);
    return true;
}

// Copies the numbers in their order, with the shift added to each and a row for every three.
static void copy_shifted(const Witness *from, int64_t shift, Witness *to) {
    assert(from->number_count % 3 == 0);
    for (size_t i = 0; i < from->number_count; i++) {
        rows_add(to, from->numbers[i] + shift);
        if (i % 3 == 2)
            rows_end(to);
    }
}

static void forward(const Instance *source, const Witness *of_source, Witness *of_target) {
    copy_shifted(of_source, three_partition_shift(source), of_target);
}

static void back(const Instance *source, const Witness *of_target, Witness *of_source) {
    copy_shifted(of_target, -three_partition_shift(source), of_source);
}

const ProblemReduction THREE_PARTITION_TO_SUM_ORDERING = {
    .from = &THREE_PARTITION,
    .to = &SUM_ORDERING,
    .summary = "a target for each triple",
    .map = map,
    .forward = forward,
    .back = back,
};
