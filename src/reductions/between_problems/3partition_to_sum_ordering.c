// equal-sums and 3partition to sum-ordering. The first is Lemma 1 of Adler, Demaine, Hesterberg,
// Liu and Rudoy, "Clickomania is Hard, Even with Two Colors and Columns". If each part must have
// the sum B, the targets are B, 2B, 3B and so on. An order that hits them all cuts the numbers into
// parts of sum B:
//
//     3 3 4 3 3 4   ->   numbers: 3 3 4 3 3 4   targets: 10 20
//
// Such a part need not be a triple. So for 3partition every number is first raised by the same
// amount, the shift, until no four numbers fit between two targets. Then each part has exactly
// three.
//
// If the total does not divide among the parts, the target is a fixed no-instance.
#include <inttypes.h>

#include "problems/numbers/three_partition.h"
#include "reductions/reduction.h"

static void map_with_shift(const Instance *source, int64_t shift, Instance *target) {
    const Row numbers = rows_all(&source->rows);
    const int64_t part_sum = three_partition_target(source);
    if (part_sum == 0) {
        // No order of the one number 2 has a prefix whose sum is 1.
        rows_add_row(&target->rows, ROW(2));
        rows_add_row(&target->rows, ROW(1, 2));
        return;
    }
    for (size_t i = 0; i < numbers.count; i++)
        rows_add(&target->rows, numbers.items[i] + shift);
    rows_end(&target->rows);
    for (int64_t parts = 1; parts <= (int64_t)numbers.count / 3; parts++)
        rows_add(&target->rows, parts * (part_sum + 3 * shift));
    rows_end(&target->rows);
}

// Copies the numbers in their order, with the shift added to each. A row ends wherever the copies
// have reached a multiple of the sum of one of the source's parts.
static void copy_shifted(const Instance *source, const Witness *from, int64_t shift, Witness *to) {
    const int64_t part_sum = three_partition_target(source);
    int64_t sum = 0;
    for (size_t i = 0; i < from->number_count; i++) {
        rows_add(to, from->numbers[i] + shift);
        sum += from->numbers[i] + shift;
        if (part_sum > 0 && sum % part_sum == 0)
            rows_end(to);
    }
}

static void name_with_shift(const Instance *source, int64_t shift, const Names *of_source,
                            Names *of_target) {
    const Row numbers = rows_all(&source->rows);
    names_copy_choices(of_target, of_source, shift);
    if (three_partition_target(source) == 0)
        return;
    for (size_t i = 0; i < numbers.count; i++) {
        const int64_t number = numbers.items[i];
        const Phrase raised = phrase_of("Every number was raised by %" PRId64 ".", shift);
        parts_add(&of_target->elements, number + shift,
                  shift > 0 ? raised.text : parts_note(&of_source->elements, number), "%s",
                  number_name(of_source, number).text);
    }
}

// ---- equal-sums

static bool map_parts(const Instance *source, Instance *target, hp_error *error) {
    (void)error;
    map_with_shift(source, 0, target);
    return true;
}

static void copy_order(const Instance *source, const Witness *from, Witness *to) {
    copy_shifted(source, from, 0, to);
}

static void name_parts(const Instance *source, const Names *of_source, Names *of_target) {
    name_with_shift(source, 0, of_source, of_target);
}

const ProblemReduction EQUAL_SUMS_TO_SUM_ORDERING = {
    .from = &EQUAL_SUMS,
    .to = &SUM_ORDERING,
    .summary = "a target for each subset",
    .idea = "The targets are the multiples of a group's sum. An order that hits them all cuts the "
            "numbers into groups of that sum.",
    .map = map_parts,
    .name = name_parts,
    .forward = copy_order,
    .back = copy_order,
};

// ---- 3partition

static bool map_triples(const Instance *source, Instance *target, hp_error *error) {
    (void)error;
    map_with_shift(source, three_partition_shift(source), target);
    return true;
}

static void forward(const Instance *source, const Witness *of_source, Witness *of_target) {
    copy_shifted(source, of_source, three_partition_shift(source), of_target);
}

static void back(const Instance *source, const Witness *of_target, Witness *of_source) {
    copy_shifted(source, of_target, -three_partition_shift(source), of_source);
}

static void name_triples(const Instance *source, const Names *of_source, Names *of_target) {
    name_with_shift(source, three_partition_shift(source), of_source, of_target);
}

const ProblemReduction THREE_PARTITION_TO_SUM_ORDERING = {
    .from = &THREE_PARTITION,
    .to = &SUM_ORDERING,
    .summary = "a target for each triple",
    .idea = "The targets are the multiples of a triple's sum, so an order that hits them all cuts "
            "the numbers into groups of that sum. If four numbers could fit in a group, all are "
            "first raised by the same amount.",
    .map = map_triples,
    .name = name_triples,
    .forward = forward,
    .back = back,
};
