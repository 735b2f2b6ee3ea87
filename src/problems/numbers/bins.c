#include "problems/numbers/bins.h"

#include <assert.h>
#include <string.h>

// One level of the search, which puts one number into a bin.
typedef struct {
    size_t bin;    // An index into the sorted sizes.
    int64_t space; // What the bin lacks before this number goes in.
    // An index into the sorted numbers. It moves downward as numbers are tried, and starts one
    // above the first to try.
    size_t number_index;
} BinChoice;

typedef struct {
    int64_t *numbers, *sizes; // Both are in rising order.
    size_t number_count, bin_count;
    bool *used;         // For each number, true if it is in a bin.
    BinChoice *choices; // One for each depth. A solution has a choice for each number.
} BinSearch;

static BinChoice first_choice_for_bin(const BinSearch *search, size_t bin) {
    assert(bin < search->bin_count);
    return (BinChoice){
        .bin = bin, .space = search->sizes[bin], .number_index = search->number_count};
}

// Returns the level that follows a choice. It goes on with the same bin, or starts the next one if
// that is full.
static BinChoice choice_after(const BinSearch *search, const BinChoice *choice) {
    const int64_t space = choice->space - search->numbers[choice->number_index];
    assert(space >= 0);
    if (space == 0)
        return first_choice_for_bin(search, choice->bin + 1);
    return (BinChoice){.bin = choice->bin, .space = space, .number_index = choice->number_index};
}

// Moves the choice down to the next unused number that is at most `largest`. Returns false if there
// is none.
static bool try_next_number(const BinSearch *search, BinChoice *choice, int64_t largest) {
    while (choice->number_index > 0) {
        const size_t index = --choice->number_index;
        if (!search->used[index] && search->numbers[index] <= largest)
            return true;
    }
    return false;
}

// Returns true if no other number is worth trying in place of this choice. That is so when it
// starts a bin and all the bins that are left have one size. The largest number must go into one of
// them, and it may as well be the first.
static bool is_forced(const BinSearch *search, const BinChoice *choice) {
    const int64_t size = search->sizes[choice->bin];
    return choice->space == size && size == search->sizes[search->bin_count - 1];
}

static Decision search_bins(BinSearch *search, Meter *meter) {
    BinChoice *choices = search->choices;
    size_t depth = 0;
    choices[0] = first_choice_for_bin(search, 0);
    int64_t largest = choices[0].space; // The largest number that the current level may try next.
    while (meter_spend(meter, 1)) {
        if (try_next_number(search, &choices[depth], largest)) {
            search->used[choices[depth].number_index] = true;
            // The sums are equal, so the last number fills the last bin.
            if (depth + 1 == search->number_count)
                return DECIDED_YES;
            choices[depth + 1] = choice_after(search, &choices[depth]);
            depth++;
            largest = choices[depth].space;
        } else if (depth > 0) {
            // Take the last number back. An equal one would fail in the same way, so the next to
            // try is smaller.
            const BinChoice *undone = &choices[--depth];
            assert(search->used[undone->number_index]);
            search->used[undone->number_index] = false;
            largest = is_forced(search, undone) ? 0 : search->numbers[undone->number_index] - 1;
        } else {
            return DECIDED_NO;
        }
    }
    return UNDECIDED;
}

// Writes a solution. The search sorted the bins, so each of the caller's bins gets the contents of
// the first sorted bin of its size that is not written yet.
static void write_contents(BinSearch *search, Row sizes, Rows *contents) {
    const BinChoice *choices = search->choices;
    bool *written = search->used; // The search is over, so its flags can serve for the choices.
    memset(written, 0, search->number_count * sizeof *written);
    size_t first_unwritten = 0;
    for (size_t i = 0; i < sizes.count; i++) {
        while (written[first_unwritten])
            first_unwritten++;
        size_t at = first_unwritten;
        while (written[at] || search->sizes[choices[at].bin] != sizes.items[i])
            at++;
        assert(at < search->number_count && choices[at].space == sizes.items[i]);
        const size_t bin = choices[at].bin;
        for (; at < search->number_count && choices[at].bin == bin; at++) {
            written[at] = true;
            rows_add(contents, search->numbers[choices[at].number_index]);
        }
        rows_end(contents);
    }
}

Decision bins_fill(Row numbers, Row sizes, Meter *meter, Rows *contents) {
    assert(numbers.count > 0 && row_sum(numbers) == row_sum(sizes));
    Memory *memory = meter->run->memory;
    BinSearch search = {
        .numbers = row_sorted_copy(numbers, memory),
        .sizes = row_sorted_copy(sizes, memory),
        .number_count = numbers.count,
        .bin_count = sizes.count,
        .used = memory_alloc(memory, numbers.count, sizeof(bool)),
        .choices = memory_alloc(memory, numbers.count, sizeof(BinChoice)),
    };
    Decision decision = UNDECIDED;
    if (search.numbers && search.sizes && search.used && search.choices) {
        assert(search.numbers[0] > 0 && search.sizes[0] > 0);
        decision = search_bins(&search, meter);
    }
    if (decision == DECIDED_YES)
        write_contents(&search, sizes, contents);
    memory_free(search.numbers);
    memory_free(search.sizes);
    memory_free(search.used);
    memory_free(search.choices);
    return decision;
}
