#include "problems/numbers/sum_ordering.h"

#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "error/brackets.h"
#include "problems/enumerate.h"
#include "problems/numbers/bins.h"
#include "problems/numbers/integer_partitions.h"
#include "problems/numbers/number_list.h"
#include "problems/shrink.h"
#include "problems/wording/wording.h"

// The limit on each target and on the sum of all numbers. It is a round number that fits in 64
// bits.
static const int64_t MAX_SUM = 9000000000000000000;

enum { ROW_COUNT = 2 };

void sum_ordering_add_normal_targets(const Instance *instance, Rows *rows) {
    assert(instance->rows.count == ROW_COUNT);
    assert(rows->failed || rows_open_row(rows).count == 0);
    const Row targets = rows_get(&instance->rows, ROW_OF_TARGETS);
    const size_t start = rows->number_count;
    rows_add(rows, row_sum(rows_get(&instance->rows, ROW_OF_NUMBERS)));
    for (size_t i = 0; i < targets.count; i++)
        if (targets.items[i] > 0)
            rows_add(rows, targets.items[i]);
    if (rows->failed)
        return;

    int64_t *added = rows->numbers + start;
    const size_t added_count = rows->number_count - start;
    sort_numbers(added, added_count);
    size_t kept = 1;
    for (size_t i = 1; i < added_count; i++)
        if (added[i] != added[kept - 1])
            added[kept++] = added[i];
    rows_truncate_open_row(rows, kept);
    rows_end(rows);
}

// ---- Files

static const char *const ROW_LABELS[ROW_COUNT] = {
    [ROW_OF_NUMBERS] = "numbers",
    [ROW_OF_TARGETS] = "targets",
};

// Reads each list after its label. They may come in either order.
static bool read_labelled_lists(NumberListReader *reader, Rows lists[ROW_COUNT]) {
    const NumberRange ranges[ROW_COUNT] = {
        [ROW_OF_NUMBERS] = {.least = 1, .most = MAX_SUM, .limits_sum = true},
        [ROW_OF_TARGETS] = {.least = 0, .most = MAX_SUM},
    };
    Tokens *tokens = &reader->tokens;
    while (tokens_left(tokens)) {
        const Token label = tokens_take(tokens);
        const int row =
            span_is(label.text, ROW_LABELS[ROW_OF_TARGETS]) ? ROW_OF_TARGETS : ROW_OF_NUMBERS;
        if (!span_is(label.text, ROW_LABELS[row]) || lists[row].count > 0)
            return fail_input(
                reader->error, label.line,
                "found %s; expected one line like 'numbers: 1 1 2' and one like 'targets: 1 3 4'",
                quote(label.text).text);
        if (!number_list_read(reader, ranges[row], &lists[row]))
            return false;
        rows_end(&lists[row]);
        if (lists[row].failed)
            return fail_memory(reader->error, lists[row].memory);
        if (row == ROW_OF_NUMBERS && lists[row].number_count == 0)
            return fail_input(reader->error, label.line,
                              "there are no numbers after this label; expected at least one");
        // In "targets,numbers" the labels are those of two columns, whose numbers would be mixed.
        if (lists[row].number_count == 0 && tokens_left_on_line(tokens) && tokens->next.depth == 0)
            return fail_input(reader->error, label.line,
                              "the lists are in columns; expected a line for each");
    }
    for (int row = 0; row < ROW_COUNT; row++)
        if (lists[row].count == 0)
            return fail_input(reader->error, tokens->next.line,
                              "the file ends here; expected a line '%s: ...'", ROW_LABELS[row]);
    return check_brackets(tokens, reader->error);
}

static bool read_lists(InstanceParser *parser, Instance *instance, hp_error *error) {
    Memory *memory = instance->rows.memory;
    Rows lists[ROW_COUNT] = {{.memory = memory}, {.memory = memory}};
    NumberListReader reader;
    const bool is_read =
        number_list_open(&reader, parser, error) && read_labelled_lists(&reader, lists);
    for (int row = 0; row < ROW_COUNT; row++) {
        rows_add_row(&instance->rows, rows_all(&lists[row]));
        rows_free(&lists[row]);
    }
    return is_read;
}

static void write_lists(const Instance *instance, Text *text) {
    for (size_t row = 0; row < ROW_COUNT; row++) {
        text_printf(text, "%s: ", ROW_LABELS[row]);
        row_write(rows_get(&instance->rows, row), " ", text);
        text_add(text, "\n");
    }
}

// ---- Checking and solving

// Returns true if each of the targets, which are in normal form, is the sum of a prefix.
static bool check_prefixes(Row order, Row targets, char *reason) {
    int64_t sum = 0;
    size_t length = 0;
    for (size_t i = 0; i < targets.count; i++) {
        assert(targets.items[i] > sum);
        while (sum < targets.items[i] && length < order.count)
            sum += order.items[length++];
        if (sum != targets.items[i])
            return reject(reason, "no prefix sums to %" PRId64, targets.items[i]);
    }
    return true;
}

static Decision check(const Instance *instance, const Witness *witness, char *reason) {
    const Decision same = number_list_check_form(instance, witness, reason);
    if (same != DECIDED_YES)
        return same;
    Rows targets = {.memory = witness->memory};
    sum_ordering_add_normal_targets(instance, &targets);
    Decision valid = UNDECIDED;
    if (!targets.failed)
        valid = decision_of(check_prefixes(rows_all(witness), rows_all(&targets), reason));
    rows_free(&targets);
    return valid;
}

// The gap from each target to the next is a bin that the numbers must fill exactly. This overwrites
// the targets, which are in normal form, with the gaps.
static Decision fill_gaps(Row numbers, Rows *targets, Meter *meter, Witness *witness) {
    const size_t last = targets->number_count - 1;
    if (targets->numbers[last] > row_sum(numbers))
        return DECIDED_NO;
    for (size_t i = last; i > 0; i--)
        targets->numbers[i] -= targets->numbers[i - 1];
    return bins_fill(numbers, rows_all(targets), meter, witness);
}

static Decision solve(const Instance *instance, Meter *meter, Witness *witness) {
    Rows targets = {.memory = meter->run->memory};
    sum_ordering_add_normal_targets(instance, &targets);
    Decision decision = UNDECIDED;
    if (!targets.failed)
        decision = fill_gaps(rows_get(&instance->rows, ROW_OF_NUMBERS), &targets, meter, witness);
    rows_free(&targets);
    return decision;
}

// ---- Small instances

// The size of an instance is the sum of its numbers. That sum is always the last target, and the
// targets below it are called inner. The exhaustive sizes pair every multiset of numbers with every
// set of inner targets that is not too large.
enum {
    EXHAUSTIVE_UP_TO = 8,
    SAMPLES = SAMPLES_PER_SIZE / 5, // The boards of these instances are large and slow to solve.
};

// The cost of searching a reduction's board grows with the number of targets, so the larger sums
// have few of them.
static int most_inner_targets(int sum) {
    if (sum <= 6)
        return sum - 1;
    return sum == 7 ? 3 : 2;
}

static uint64_t instance_count(int size) {
    if (size > EXHAUSTIVE_UP_TO)
        return SAMPLES;
    uint64_t target_sets = 0;
    for (int inner = 0; inner <= most_inner_targets(size); inner++)
        target_sets += subset_count(size - 1, inner);
    return target_sets * integer_partition_count(size, ANY_PARTS);
}

// Adds the row of targets: the set of `inner` inner targets that has this index, and then the sum.
static void add_targets(int sum, int inner, uint64_t set_index, Rows *rows) {
    subset_add_members(sum - 1, inner, set_index, rows);
    rows_add(rows, sum);
    rows_end(rows);
}

static void build_exhaustive(int sum, uint64_t index, Rows *rows) {
    const uint64_t partitions = integer_partition_count(sum, ANY_PARTS);
    integer_partition_add(sum, ANY_PARTS, index % partitions, rows);
    rows_end(rows);
    uint64_t set_index = index / partitions;
    int inner = 0;
    for (; set_index >= subset_count(sum - 1, inner); inner++)
        set_index -= subset_count(sum - 1, inner);
    add_targets(sum, inner, set_index, rows);
}

// No number of a sample is more than half of the sum.
static void build_sample(int sum, Random *random, Rows *rows) {
    for (int32_t left = sum; left > 0;) {
        const int32_t number = random_between(random, 1, min_i32(left, sum / 2));
        rows_add(rows, number);
        left -= number;
    }
    rows_end(rows);
    const int inner = random_between(random, 1, most_inner_targets(sum));
    add_targets(sum, inner, subset_random_index(sum - 1, inner, random), rows);
}

static void instance_at(InstanceId *id, Instance *instance) {
    assert(id->index < instance_count(id->size));
    if (id->size <= EXHAUSTIVE_UP_TO)
        build_exhaustive(id->size, id->index, &instance->rows);
    else
        build_sample(id->size, &id->random, &instance->rows);
}

// Drops a number or a target. If there is only one number, it stays, so its index is skipped.
static bool shrink(const Instance *instance, size_t index, Instance *smaller) {
    if (rows_get(&instance->rows, ROW_OF_NUMBERS).count == 1)
        index++;
    return shrink_by_number(instance, &index, smaller);
}

const Problem SUM_ORDERING = {
    .name = "sum-ordering",
    .summary = "can the numbers be ordered so that each target is the sum of a prefix?",
    .witness_form = "the numbers in order",
    .title = "Sum-Ordering",
    .question = "Can the numbers be put in an order whose running total hits every target?",
    .examples = {"numbers: 1 1 2\ntargets: 1 3 4\n"},
    .wording = &ORDER_WORDING,
    .check_form = number_list_check_form,
    .formats = NUMBER_LIST_FORMATS,
    .read = read_lists,
    .write = write_lists,
    .check = check,
    .solve = solve,
    .size_measure = "the sum of the numbers",
    .exhaustive_up_to = EXHAUSTIVE_UP_TO,
    .exhaustive_scope = "any targets up to a sum of 6, then up to 4 targets, then 3",
    .instance_count = instance_count,
    .instance_at = instance_at,
    .shrink = shrink,
};
