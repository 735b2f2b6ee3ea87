// The targets are the multiples of a triple's sum. Every number is first raised by the same amount,
// so that no four fit between two targets, and each part is a triple. A sum that does not divide
// becomes a fixed no-instance.
#include "problems/numbers/three_partition.h"
#include "reductions/reduction.h"

static bool map(const Instance *source, Instance *target, hp_error *error) {
    (void)error;
    const Row numbers = rows_all(&source->rows);
    const int64_t sum = three_partition_target(source);
    if (sum == 0) {
        rows_add_row(&target->rows, ROW(2));
        rows_add_row(&target->rows, ROW(1, 2));
        return true;
    }
    const int64_t shift = three_partition_shift(source);
    for (size_t i = 0; i < numbers.count; i++)
        rows_add(&target->rows, numbers.items[i] + shift);
    rows_end(&target->rows);
    for (int64_t triples = 1; triples <= (int64_t)numbers.count / 3; triples++)
        rows_add(&target->rows, triples * (sum + 3 * shift));
    rows_end(&target->rows);
    return true;
}

static void add_triples(const Witness *from, int64_t shift, Witness *to) {
    for (size_t i = 0; i < from->number_count; i++) {
        rows_add(to, from->numbers[i] + shift);
        if (i % 3 == 2)
            rows_end(to);
    }
}

static void forward(const Instance *source, const Witness *witness, Witness *of_target) {
    add_triples(witness, three_partition_shift(source), of_target);
}

static void back(const Instance *source, const Witness *of_target, Witness *witness) {
    add_triples(of_target, -three_partition_shift(source), witness);
}

const ProblemReduction THREE_PARTITION_TO_SUM_ORDERING = {
    &THREE_PARTITION, &SUM_ORDERING, "a target for each triple", map, forward, back};
