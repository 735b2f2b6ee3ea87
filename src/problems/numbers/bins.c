#include "problems/numbers/bins.h"

#include <inttypes.h>
#include <string.h>

static int64_t *sorted_copy(Row row, Memory *memory) {
    int64_t *copy = memory_alloc(memory, row.count, sizeof *copy);
    if (copy && row.count > 0)
        sort_numbers(memcpy(copy, row.items, row.count * sizeof *copy), row.count);
    return copy;
}

// One number put into a bin.
typedef struct {
    size_t number, bin;
    int64_t room; // in the bin, before it
} Choice;

// Bins are filled from the smallest, each with falling numbers.
typedef struct {
    const int64_t *numbers, *sizes; // rising
    size_t count, bins;
    bool *used;
    Choice *choices;
} Filling;

// Moves on to a smaller number that is free and fits. Equal numbers are alike, so one is enough.
static bool advance(const Filling *filling, Choice *choice, int64_t most) {
    while (choice->number-- > 0)
        if (!filling->used[choice->number] && filling->numbers[choice->number] <= most)
            return true;
    return false;
}

// Once the bins left are alike, the largest number may as well go into the first.
static bool is_forced(const Filling *filling, const Choice *choice) {
    const int64_t size = filling->sizes[choice->bin];
    return choice->room == size && size == filling->sizes[filling->bins - 1];
}

static Decision search(const Filling *filling, Meter *meter) {
    Choice *choices = filling->choices;
    size_t depth = 0;
    choices[0] = (Choice){filling->count, 0, filling->sizes[0]};
    for (int64_t most = choices[0].room; meter_spend(meter, 1);) {
        Choice *choice = &choices[depth];
        if (advance(filling, choice, most)) {
            filling->used[choice->number] = true;
            if (++depth == filling->count)
                return DECIDED_YES;
            const int64_t room = choice->room - filling->numbers[choice->number];
            choices[depth] = room > 0 ? (Choice){choice->number, choice->bin, room}
                                      : (Choice){filling->count, choice->bin + 1,
                                                 filling->sizes[choice->bin + 1]};
            most = choices[depth].room;
        } else if (depth == 0) {
            return DECIDED_NO;
        } else {
            choice = &choices[--depth];
            filling->used[choice->number] = false;
            most = is_forced(filling, choice) ? 0 : filling->numbers[choice->number] - 1;
        }
    }
    return UNDECIDED;
}

// Gives each bin the next filled one of its size. `used` now marks the choices that are taken.
static void write_contents(const Filling *filling, Row sizes, Rows *contents) {
    memset(filling->used, 0, filling->count);
    for (size_t bin = 0, first_free = 0; bin < sizes.count; bin++) {
        while (filling->used[first_free])
            first_free++;
        size_t at = first_free;
        while (filling->used[at] || filling->sizes[filling->choices[at].bin] != sizes.items[bin])
            at++;
        for (const size_t filled = filling->choices[at].bin;
             at < filling->count && filling->choices[at].bin == filled; at++) {
            filling->used[at] = true;
            rows_add(contents, filling->numbers[filling->choices[at].number]);
        }
        rows_end(contents);
    }
}

Decision bins_fill(Row numbers, Row sizes, Meter *meter, Rows *contents) {
    Memory *memory = meter->run->memory;
    int64_t *sorted_numbers = sorted_copy(numbers, memory);
    int64_t *sorted_sizes = sorted_copy(sizes, memory);
    const Filling filling = {sorted_numbers,
                             sorted_sizes,
                             numbers.count,
                             sizes.count,
                             memory_alloc(memory, numbers.count, sizeof(bool)),
                             memory_alloc(memory, numbers.count, sizeof(Choice))};
    Decision decision = UNDECIDED;
    if (sorted_numbers && sorted_sizes && filling.used && filling.choices)
        decision = search(&filling, meter);
    if (decision == DECIDED_YES)
        write_contents(&filling, sizes, contents);
    memory_free(sorted_numbers);
    memory_free(sorted_sizes);
    memory_free(filling.used);
    memory_free(filling.choices);
    return decision;
}

Decision check_same_numbers(Row wanted, Row given, Memory *memory, char *reason) {
    if (wanted.count != given.count)
        return decision_of(
            reject(reason, "it has %zu numbers, and the instance %zu", given.count, wanted.count));
    int64_t *ours = sorted_copy(wanted, memory);
    int64_t *theirs = sorted_copy(given, memory);
    Decision same = ours && theirs ? DECIDED_YES : UNDECIDED;
    for (size_t i = 0; same == DECIDED_YES && i < wanted.count; i++)
        if (ours[i] != theirs[i])
            same = decision_of(reject(reason, "it has %" PRId64 " too %s",
                                      ours[i] < theirs[i] ? ours[i] : theirs[i],
                                      ours[i] < theirs[i] ? "seldom" : "often"));
    memory_free(ours);
    memory_free(theirs);
    return same;
}
