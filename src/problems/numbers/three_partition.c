#include "problems/numbers/three_partition.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "error/brackets.h"
#include "problems/enumerate.h"
#include "problems/numbers/bins.h"
#include "problems/numbers/integer_partitions.h"
#include "problems/numbers/number_list.h"
#include "problems/numbers/triples.h"
#include "problems/wording/wording.h"
#include "text/missing_value.h"

int64_t three_partition_target(const Instance *instance) {
    const Row numbers = rows_all(&instance->rows);
    assert(numbers.count > 0 && numbers.count % 3 == 0);
    const int64_t triples = (int64_t)numbers.count / 3;
    const int64_t total = row_sum(numbers);
    return total % triples == 0 ? total / triples : 0;
}

// Four numbers are too many if 4 * (least + shift) > target + 3 * shift.
int64_t three_partition_shift(const Instance *instance) {
    const int64_t target = three_partition_target(instance);
    const Row numbers = rows_all(&instance->rows);
    int64_t least = numbers.items[0];
    for (size_t i = 1; i < numbers.count; i++)
        least = min_i64(least, numbers.items[i]);
    assert(least > 0);
    return max_i64(0, target - 4 * least + 1);
}

// ---- Files

// Skips the words before the numbers, which may be a title, a heading, or as in "S = array([".
// A word that could be a mistyped number, as in "l2 13", or a missing one, is left.
static void skip_heading(Tokens *tokens) {
    const bool is_data_frame = tokens->next.gap & GAP_COMMA && span_is(tokens->next.text, "0");
    if (is_data_frame) // Its one column is named 0.
        tokens_take(tokens);
    while (tokens_left(tokens) && token_is_name(tokens->next) &&
           !is_missing_value(tokens->next.text)) {
        Tokens ahead = *tokens;
        tokens_take(&ahead);
        const bool is_ended = ahead.next.gap & (GAP_LINE | GAP_AFTER_KEY | GAP_OPEN);
        if (!is_ended && !token_is_name(ahead.next) && !span_is(tokens->next.text, "numbers"))
            return;
        *tokens = ahead;
    }
}

// Returns how many numbers at the start are counts. They may be the count of the numbers or of the
// triples, and then the sum of a triple. The rest is a multiple of three, so there is no doubt.
static size_t leading_counts(Row all, size_t on_first_line) {
    const size_t counts = all.count % 3;
    if (counts == 0 || all.count < 3 || on_first_line > counts)
        return 0;
    const Row numbers = {all.items + counts, all.count - counts};
    const int64_t triples = (int64_t)numbers.count / 3;
    const bool counts_them = all.items[0] == triples || all.items[0] == 3 * triples;
    return counts_them && (counts == 1 || all.items[1] == row_sum(numbers) / triples) ? counts : 0;
}

// The numbers may take any number of lines, and a line may start with "numbers:".
static bool read_all_numbers(NumberListReader *reader, Rows *numbers, size_t *on_first_line) {
    Tokens *tokens = &reader->tokens;
    skip_heading(tokens);
    Tokens ahead = *tokens;
    tokens_take(&ahead);
    for (*on_first_line = 1; take_word_of_line(&ahead).length > 0;)
        ++*on_first_line;
    for (;;) {
        if (!number_list_read(reader, (NumberRange){1, THREE_PARTITION_MAX_SUM, true}, numbers))
            return false;
        if (!tokens_left(tokens))
            return check_brackets(tokens, reader->error);
        const Token word = tokens_take(tokens);
        if (!span_is(word.text, "numbers"))
            return fail_input(reader->error, word.line, "found %s; expected a number",
                              quote(word.text).text);
    }
}

static bool read_numbers(InstanceParser *parser, Instance *instance, hp_error *error) {
    NumberListReader reader;
    Rows *numbers = &instance->rows;
    size_t on_first_line = 0;
    if (!number_list_open(&reader, parser, error) ||
        !read_all_numbers(&reader, numbers, &on_first_line))
        return false;
    if (numbers->failed)
        return fail_memory(error, numbers->memory);
    const size_t counts = leading_counts(rows_all(numbers), on_first_line);
    const size_t count = numbers->number_count - counts;
    if (count == 0 || count % 3 != 0)
        return fail_input(error, reader.tokens.next.line,
                          "found %zu numbers; expected 3, 6, 9 or another multiple of 3", count);
    memmove(numbers->numbers, numbers->numbers + counts, count * sizeof *numbers->numbers);
    rows_truncate_open_row(numbers, count);
    rows_end(numbers);
    return true;
}

static void write_numbers(const Instance *instance, Text *text) {
    row_write(rows_all(&instance->rows), " ", text);
    text_add(text, "\n");
}

// ---- Checking and solving

// The witness is taken three numbers at a time, wherever its rows end.
static Decision check_triples(const Instance *instance, const Witness *witness, char *reason) {
    const Decision same = number_list_check_form(instance, witness, reason);
    if (same != DECIDED_YES)
        return same;
    const int64_t first_sum = row_sum((Row){witness->numbers, 3});
    for (size_t triple = 1; triple < witness->number_count / 3; triple++) {
        const int64_t sum = row_sum((Row){witness->numbers + 3 * triple, 3});
        if (sum != first_sum)
            return decision_of(reject(reason,
                                      "triple %zu sums to %" PRId64 ", and the first to %" PRId64,
                                      triple + 1, sum, first_sum));
    }
    return DECIDED_YES;
}

// The witness is cut wherever its numbers have reached the sum of a part.
static Decision check_parts(const Instance *instance, const Witness *witness, char *reason) {
    const Decision same = number_list_check_form(instance, witness, reason);
    if (same != DECIDED_YES)
        return same;
    const int64_t target = three_partition_target(instance);
    if (target == 0)
        return decision_of(reject(reason, "the total does not divide among the subsets"));
    int64_t sum = 0;
    for (size_t i = 0; i < witness->number_count; i++) {
        sum = sum % target + witness->numbers[i];
        if (sum > target)
            return decision_of(reject(reason,
                                      "the %" PRId64 " takes its subset to %" PRId64
                                      ", and each must sum to %" PRId64,
                                      witness->numbers[i], sum, target));
    }
    return DECIDED_YES;
}

static Decision solve_triples(const Instance *instance, Meter *meter, Witness *witness) {
    const int64_t target = three_partition_target(instance);
    return target == 0 ? DECIDED_NO
                       : triples_find(rows_all(&instance->rows), target, meter, witness);
}

// Each part is a bin.
static Decision solve_parts(const Instance *instance, Meter *meter, Witness *witness) {
    const Row numbers = rows_all(&instance->rows);
    const int64_t target = three_partition_target(instance);
    if (target == 0)
        return DECIDED_NO;
    Rows sizes = {.memory = meter->run->memory};
    for (size_t i = 0; i < numbers.count / 3; i++)
        rows_add(&sizes, target);
    const Decision decision =
        sizes.failed ? UNDECIDED : bins_fill(numbers, rows_all(&sizes), meter, witness);
    rows_free(&sizes);
    return decision;
}

// ---- Small instances

// The size of an instance is its target, the sum of a triple. The exhaustive sizes hold every
// multiset of numbers with that target, for each number of triples in turn. Size 0 holds one
// instance that has no target, because its total does not divide among its triples.
enum {
    EXHAUSTIVE_UP_TO = 10,
    MAX_TRIPLES = 3,
    LARGEST_WITH_MOST_TRIPLES = 8,  // The larger exhaustive sizes have one triple fewer.
    SAMPLES = SAMPLES_PER_SIZE / 5, // The boards of these instances are large and slow to solve.
};

static uint64_t count_with_triples(int triples, int target) {
    return integer_partition_count(triples * target, 3 * triples);
}

static uint64_t instance_count(int size) {
    if (size == 0)
        return 1;
    if (size > EXHAUSTIVE_UP_TO)
        return SAMPLES;
    const int most_triples = size <= LARGEST_WITH_MOST_TRIPLES ? MAX_TRIPLES : MAX_TRIPLES - 1;
    uint64_t count = 0;
    for (int triples = 1; triples <= most_triples; triples++)
        count += count_with_triples(triples, size);
    return count;
}

static void build_exhaustive(int target, uint64_t index, Rows *rows) {
    int triples = 1;
    for (; index >= count_with_triples(triples, target); triples++)
        index -= count_with_triples(triples, target);
    integer_partition_add(triples * target, 3 * triples, index, rows);
    rows_end(rows);
}

// Every number starts as 1, and the rest of the total goes to random numbers, 1 at a time.
static void build_sample(int target, Random *random, Rows *rows) {
    const int triples = random_between(random, 2, MAX_TRIPLES);
    const int count = 3 * triples;
    int64_t numbers[3 * MAX_TRIPLES] = {0};
    for (int i = 0; i < count; i++)
        numbers[i] = 1;
    for (int total = count; total < triples * target; total++)
        numbers[random_between(random, 0, count - 1)]++;
    rows_add_row(rows, (Row){numbers, (size_t)count});
}

static void instance_at(InstanceId *id, Instance *instance) {
    assert(id->index < instance_count(id->size));
    if (id->size == 0)
        rows_add_row(&instance->rows, ROW(1, 1, 1, 1, 1, 2));
    else if (id->size <= EXHAUSTIVE_UP_TO)
        build_exhaustive(id->size, id->index, &instance->rows);
    else
        build_sample(id->size, &id->random, &instance->rows);
}

// The first smaller instances each lose three numbers that stand together, unless those are all
// there is. The last one has 1 taken from every number, unless a number would become 0.
static bool shrink(const Instance *instance, size_t index, Instance *smaller) {
    const Row numbers = rows_all(&instance->rows);
    const size_t ways_to_drop = numbers.count > 3 ? numbers.count - 2 : 0;
    if (index < ways_to_drop) {
        for (size_t i = 0; i < numbers.count; i++)
            if (i < index || i >= index + 3)
                rows_add(&smaller->rows, numbers.items[i]);
    } else if (index == ways_to_drop && !row_contains(numbers, 1)) {
        for (size_t i = 0; i < numbers.count; i++)
            rows_add(&smaller->rows, numbers.items[i] - 1);
    } else {
        return false;
    }
    rows_end(&smaller->rows);
    return true;
}

// ---- The tables

#define SHARED_ENTRIES                                                                             \
    .nested_witness = true, .formats = NUMBER_LIST_FORMATS, .read = read_numbers,                  \
    .write = write_numbers, .check_form = number_list_check_form, .wording = &GROUPS_WORDING,      \
    .exhaustive_up_to = EXHAUSTIVE_UP_TO, .instance_count = instance_count,                        \
    .instance_at = instance_at, .shrink = shrink

const Problem THREE_PARTITION = {
    SHARED_ENTRIES,
    .name = "3partition",
    .summary = "do the numbers split into triples of equal sum?",
    .witness_form = "the triples, by value",
    .title = "3-Partition",
    .question = "Can the numbers be split into groups of three that all have the same sum?",
    .examples = {"3 3 4 3 3 4\n"},
    .check = check_triples,
    .solve = solve_triples,
    .size_measure = "the sum of a triple",
    .exhaustive_scope = "up to 2 triples, and 3 up to a sum of 8",
};

const Problem EQUAL_SUMS = {
    SHARED_ENTRIES,
    .name = "equal-sums",
    .summary = "do 3n numbers split into n subsets of equal sum, and of any size?",
    .witness_form = "the subsets one after another, by value",
    .title = "Equal Sums",
    .question =
        "Can the 3n numbers be split into n groups, of any size, that all have the same sum?",
    .examples = {"1 1 1 1 1 5\n"},
    .check = check_parts,
    .solve = solve_parts,
    .size_measure = "the sum of a subset",
    .exhaustive_scope = "up to 2 subsets, and 3 up to a sum of 8",
};
