// 3partition: split the numbers into triples of equal sum.
#include <inttypes.h>

#include "base/numeric.h"
#include "problems/enumerate.h"
#include "problems/numbers/bins.h"
#include "problems/numbers/number_list.h"
#include "problems/numbers/three_partition.h"

// The shift can make the sum four times as large.
static const int64_t MOST_SUM = 2000000000000000000;
enum { LARGEST_WHOLE = 10, LARGEST_WITH_THREE = 8 };

int64_t three_partition_target(const Instance *instance) {
    const Row numbers = rows_all(&instance->rows);
    const int64_t triples = (int64_t)numbers.count / 3;
    return triples > 0 && row_sum(numbers) % triples == 0 ? row_sum(numbers) / triples : 0;
}

int64_t three_partition_shift(const Instance *instance) {
    const Row numbers = rows_all(&instance->rows);
    int64_t least = numbers.items[0];
    for (size_t i = 1; i < numbers.count; i++)
        least = min_i64(least, numbers.items[i]);
    return max_i64(0, three_partition_target(instance) - 4 * least + 1);
}

static bool read_numbers(InstanceParser *parser, Instance *instance, hp_error *error) {
    int64_t sum = 0;
    for (Span line; lines_next(&parser->lines, &line);) {
        line = span_take_until(&line, '#');
        if (span_starts_with(line, "numbers:"))
            span_take_until(&line, ':');
        if (!numbers_read(line, parser->lines.number, 1, &sum, MOST_SUM, &instance->rows, error))
            return false;
    }
    rows_end(&instance->rows);
    const size_t count = instance->rows.number_count;
    return instance->rows.failed || (count > 0 && count % 3 == 0) ||
           fail_input(error, parser->lines.number,
                      "found %zu numbers; expected 3, 6, 9 or another multiple of 3", count);
}

static void write_numbers(const Instance *instance, Text *text) {
    row_write(rows_all(&instance->rows), " ", text);
    text_add(text, "\n");
}

// The triples are taken in order, wherever the lines end.
static Decision check(const Instance *instance, const Witness *witness, char *reason) {
    const Decision same =
        check_same_numbers(rows_all(&instance->rows), rows_all(witness), witness->memory, reason);
    for (size_t i = 0; same == DECIDED_YES && i < witness->number_count; i += 3) {
        const int64_t sum = row_sum((Row){witness->numbers + i, 3});
        const int64_t first = row_sum((Row){witness->numbers, 3});
        if (sum != first)
            return decision_of(reject(reason,
                                      "triple %zu sums to %" PRId64 ", and the first to %" PRId64,
                                      i / 3 + 1, sum, first));
    }
    return same;
}

static Decision solve(const Instance *instance, Meter *meter, Witness *witness) {
    const Row numbers = rows_all(&instance->rows);
    const int64_t target = three_partition_target(instance);
    if (target == 0)
        return DECIDED_NO;
    const int64_t shift = three_partition_shift(instance);
    Rows shifted = {.memory = meter->run->memory};
    for (size_t i = 0; i < numbers.count; i++)
        rows_add(&shifted, numbers.items[i] + shift);
    rows_end(&shifted);
    for (size_t i = 0; i < numbers.count / 3; i++)
        rows_add(&shifted, target + 3 * shift);
    rows_end(&shifted);
    const Decision decision =
        shifted.failed ? UNDECIDED
                       : bins_fill(rows_get(&shifted, 0), rows_get(&shifted, 1), meter, witness);
    for (size_t i = 0; i < witness->number_count; i++)
        witness->numbers[i] -= shift;
    rows_free(&shifted);
    return decision;
}

static int most_triples(int size) {
    return size <= LARGEST_WITH_THREE ? 3 : 2;
}

// Size 0 is one list whose sum does not divide.
static uint64_t count(int size) {
    if (size == 0 || size > LARGEST_WHOLE)
        return size == 0 ? 1 : SAMPLES_PER_SIZE / 5;
    uint64_t whole = 0;
    for (int triples = 1; triples <= most_triples(size); triples++)
        whole += partition_count(triples * size, 3 * triples);
    return whole;
}

static void list(InstanceId *place, Instance *instance) {
    const int size = place->size;
    Rows *rows = &instance->rows;
    if (size == 0) {
        partition_add(7, 6, 0, rows);
    } else if (size <= LARGEST_WHOLE) {
        int triples = 1;
        uint64_t index = place->index;
        for (; index >= partition_count(triples * size, 3 * triples); triples++)
            index -= partition_count(triples * size, 3 * triples);
        partition_add(triples * size, 3 * triples, index, rows);
    } else {
        const int count = 3 * random_between(&place->random, 2, 3);
        int64_t numbers[9] = {0};
        for (int unit = 0; unit < count / 3 * size; unit++)
            numbers[unit < count ? unit : random_between(&place->random, 0, count - 1)]++;
        for (int i = 0; i < count; i++)
            rows_add(rows, numbers[i]);
    }
    rows_end(rows);
}

// Drops three numbers that stand together, or takes 1 from all.
static bool shrink(const Instance *instance, size_t way, Instance *smaller) {
    const Row numbers = rows_all(&instance->rows);
    const size_t drops = numbers.count > 3 ? numbers.count - 2 : 0;
    if (way > drops || (way == drops && row_contains(numbers, 1)))
        return false;
    for (size_t i = 0; i < numbers.count; i++)
        if (way == drops || i < way || i >= way + 3)
            rows_add(&smaller->rows, numbers.items[i] - (way == drops));
    rows_end(&smaller->rows);
    return true;
}

const Problem THREE_PARTITION = {
    .name = "3partition",
    .example = "3 3 4 3 3 4\n",
    .summary = "do the numbers split into triples of equal sum?",
    .witness_form = "the triples, by value",
    .nested_witness = true,
    .read = read_numbers,
    .write = write_numbers,
    .check = check,
    .solve = solve,
    .size_measure = "the sum of a triple",
    .exhaustive_up_to = LARGEST_WHOLE,
    .exhaustive_scope = "up to 2 triples, and 3 up to a sum of 8",
    .instance_count = count,
    .instance_at = list,
    .shrink = shrink,
};
