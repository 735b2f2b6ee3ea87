// sum-ordering: order the numbers so that each target is the sum of a prefix.
#include <inttypes.h>

#include "problems/enumerate.h"
#include "problems/numbers/bins.h"
#include "problems/numbers/number_list.h"
#include "problems/numbers/sum_ordering.h"

static const int64_t MOST_SUM = 9000000000000000000;
// The cost of a board's search grows with its targets, so larger sums have few.
enum { LARGEST_WHOLE = 8, LARGEST_WITH_ANY_TARGETS = 6, FEW_TARGETS = 3 };

void sum_ordering_add_normal_targets(const Instance *instance, Rows *rows) {
    const Row targets = rows_get(&instance->rows, ROW_OF_TARGETS);
    const size_t start = rows->number_count;
    rows_add(rows, row_sum(rows_get(&instance->rows, ROW_OF_NUMBERS)));
    for (size_t i = 0; i < targets.count; i++)
        if (targets.items[i] > 0)
            rows_add(rows, targets.items[i]);
    if (rows->failed)
        return;
    sort_numbers(rows->numbers + start, rows->number_count - start);
    size_t kept = start + 1;
    for (size_t i = kept; i < rows->number_count; i++)
        if (rows->numbers[i] != rows->numbers[kept - 1])
            rows->numbers[kept++] = rows->numbers[i];
    rows->number_count = kept;
    rows_end(rows);
}

static bool read_lists(InstanceParser *parser, Instance *instance, hp_error *error) {
    static const char *const NAMES[] = {[ROW_OF_NUMBERS] = "numbers", [ROW_OF_TARGETS] = "targets"};
    Span lists[2] = {0};
    size_t lines[2] = {0};
    for (Span whole; lines_next(&parser->lines, &whole);) {
        Span line = span_trim(span_take_until(&whole, '#'));
        const Span shown = line;
        const Span name = span_trim(span_take_until(&line, ':'));
        const int row = span_is(name, NAMES[ROW_OF_TARGETS]);
        if (shown.length == 0)
            continue;
        if (!span_is(name, NAMES[row]) || lines[row] > 0)
            return fail_input(
                error, parser->lines.number,
                "found %s; expected one line like 'numbers: 1 1 2' and one like 'targets: 1 3 4'",
                quote(shown).text);
        lists[row] = line;
        lines[row] = parser->lines.number;
    }
    int64_t sum = 0;
    for (int row = 0; row < 2; row++) {
        if (lines[row] == 0)
            return fail_input(error, parser->lines.number,
                              "the file ends here; expected a line '%s: ...'", NAMES[row]);
        const bool numbers = row == ROW_OF_NUMBERS;
        if (!numbers_read(lists[row], lines[row], numbers, numbers ? &sum : NULL, MOST_SUM,
                          &instance->rows, error))
            return false;
        rows_end(&instance->rows);
    }
    return sum > 0 ||
           fail_input(error, lines[ROW_OF_NUMBERS], "there are no numbers; expected at least one");
}

static void write_lists(const Instance *instance, Text *text) {
    text_add(text, "numbers: ");
    row_write(rows_get(&instance->rows, ROW_OF_NUMBERS), " ", text);
    text_add(text, "\ntargets: ");
    row_write(rows_get(&instance->rows, ROW_OF_TARGETS), " ", text);
    text_add(text, "\n");
}

static Decision check(const Instance *instance, const Witness *witness, char *reason) {
    Decision good = check_same_numbers(rows_get(&instance->rows, ROW_OF_NUMBERS), rows_all(witness),
                                       witness->memory, reason);
    Rows targets = {.memory = witness->memory};
    sum_ordering_add_normal_targets(instance, &targets);
    good = targets.failed ? UNDECIDED : good;
    int64_t sum = 0;
    for (size_t t = 0, used = 0; good == DECIDED_YES && t < targets.number_count; t++) {
        while (sum < targets.numbers[t] && used < witness->number_count)
            sum += witness->numbers[used++];
        if (sum != targets.numbers[t])
            good = decision_of(reject(reason, "no prefix sums to %" PRId64, targets.numbers[t]));
    }
    rows_free(&targets);
    return good;
}

static Decision solve(const Instance *instance, Meter *meter, Witness *witness) {
    const Row numbers = rows_get(&instance->rows, ROW_OF_NUMBERS);
    Rows gaps = {.memory = meter->run->memory};
    sum_ordering_add_normal_targets(instance, &gaps);
    Decision decision = gaps.failed
                            ? UNDECIDED
                            : decision_of(gaps.numbers[gaps.number_count - 1] == row_sum(numbers));
    if (decision == DECIDED_YES) {
        for (size_t i = gaps.number_count - 1; i > 0; i--)
            gaps.numbers[i] -= gaps.numbers[i - 1];
        decision = bins_fill(numbers, rows_all(&gaps), meter, witness);
    }
    rows_free(&gaps);
    return decision;
}

// Besides the sum itself.
static int most_inner_targets(int size) {
    return size <= LARGEST_WITH_ANY_TARGETS       ? size - 1
           : size == LARGEST_WITH_ANY_TARGETS + 1 ? FEW_TARGETS
                                                  : FEW_TARGETS - 1;
}

static uint64_t count(int size) {
    if (size > LARGEST_WHOLE)
        return SAMPLES_PER_SIZE / 5;
    uint64_t target_sets = 0;
    for (int inner = 0; inner <= most_inner_targets(size); inner++)
        target_sets += subset_count(size - 1, inner);
    return target_sets * partition_count(size, 0);
}

static void list(InstanceId *place, Instance *instance) {
    const int size = place->size;
    Rows *rows = &instance->rows;
    int inner = 0;
    uint64_t index = 0;
    if (size <= LARGEST_WHOLE) {
        partition_add(size, 0, place->index % partition_count(size, 0), rows);
        for (index = place->index / partition_count(size, 0);
             index >= subset_count(size - 1, inner); inner++)
            index -= subset_count(size - 1, inner);
    } else {
        for (int32_t left = size, number; left > 0; left -= number)
            rows_add(rows,
                     number = random_between(&place->random, 1, left < size / 2 ? left : size / 2));
        inner = random_between(&place->random, 1, most_inner_targets(size));
        index = random_below(&place->random, (uint32_t)subset_count(size - 1, inner));
    }
    rows_end(rows);
    subset_add(size - 1, inner, index, rows);
    rows_add(rows, size);
    if (!rows->failed)
        rows->ends[ROW_OF_TARGETS]++;
}

// Drops a target or a number, but not the only number.
static bool shrink(const Instance *instance, size_t way, Instance *smaller) {
    way += rows_get(&instance->rows, ROW_OF_NUMBERS).count == 1;
    return shrink_numbers(instance, &way, smaller);
}

const Problem SUM_ORDERING = {
    .name = "sum-ordering",
    .example = "numbers: 1 1 2\ntargets: 1 3 4\n",
    .summary = "can the numbers be ordered so that each target is the sum of a prefix?",
    .witness_form = "the numbers in order",
    .read = read_lists,
    .write = write_lists,
    .check = check,
    .solve = solve,
    .size_measure = "the sum of the numbers",
    .exhaustive_up_to = LARGEST_WHOLE,
    .exhaustive_scope = "any targets up to a sum of 6, then up to 4 targets, then 3",
    .instance_count = count,
    .instance_at = list,
    .shrink = shrink,
};
