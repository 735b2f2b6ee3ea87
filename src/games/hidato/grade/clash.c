#include "games/hidato/grade/clash.h"

#include <string.h>

// A test that takes longer counts as undecided, so that one hard set cannot take all the budget.
enum { NODES_TO_DECIDE = 100000, NODES_TO_GROW = 3000 };

// A set of clues is an array of `count` flags, in the order of ClueTester.given.
typedef struct {
    ClueTester *tester;
    size_t count;
    bool *clash;  // The smallest clash so far.
    bool *chosen; // The set that is being built.
    bool *grown;  // A set that has a solution.
    // For each clue, the size of `chosen` when the search ruled it out, plus 1. It is 0 if the clue
    // may be chosen.
    size_t *ruled_out;
    bool *corrections; // They lie one after another.
    size_t correction_count, capacity;
    bool has_doubt; // True if a set that was smaller than the clash stayed undecided.
} ClashFinder;

static Decision has_solution(ClashFinder *finder, const bool *set, uint64_t nodes) {
    ClueTester *tester = finder->tester;
    for (size_t i = 0; i < finder->count; i++)
        clue_tester_set(tester, tester->given[i], set[i]);
    const bool is_complete = clue_tester_solve(tester, 1, nodes);
    return tester->solution_count > 0 ? DECIDED_YES : is_complete ? DECIDED_NO : UNDECIDED;
}

// Drops each clue without which the others still clash, and returns how many are left.
static size_t shrink_clash(ClashFinder *finder) {
    size_t size = 0;
    for (size_t i = 0; i < finder->count; i++) {
        finder->clash[i] = false;
        finder->clash[i] = has_solution(finder, finder->clash, NODES_TO_DECIDE) != DECIDED_NO;
        size += finder->clash[i];
    }
    return size;
}

// ---- Corrections

// Makes `grown` the clues that the latest solution keeps.
static void take_solution(ClashFinder *finder) {
    const ClueTester *tester = finder->tester;
    for (size_t i = 0; i < finder->count; i++)
        finder->grown[i] =
            clue_tester_place(tester, 0, tester->given[i].number) == tester->given[i].index;
}

// Adds as many clues to `grown` as still have a solution. It tries long runs of them first, since
// most clues do no harm. `trial` is working space.
static void grow(ClashFinder *finder, bool *trial) {
    for (size_t run = (finder->count + 1) / 2; run > 0; run = run > 1 ? (run + 1) / 2 : 0) {
        for (size_t first = 0; first < finder->count; first += run) {
            memcpy(trial, finder->grown, finder->count);
            for (size_t i = first; i < first + run && i < finder->count; i++)
                trial[i] = true;
            if (memcmp(trial, finder->grown, finder->count) != 0 &&
                has_solution(finder, trial, NODES_TO_GROW) == DECIDED_YES)
                take_solution(finder);
        }
    }
}

// Tests the chosen set. Unless it clashes, this adds a correction that it misses.
static bool does_chosen_clash(ClashFinder *finder) {
    const Decision found = has_solution(finder, finder->chosen, NODES_TO_DECIDE);
    if (found == DECIDED_NO)
        return true;
    const size_t first = finder->correction_count * finder->count;
    if (!memory_reserve(&finder->tester->budgeted->memory, &finder->corrections, &finder->capacity,
                        first + finder->count, sizeof(bool))) {
        run_stop(&finder->tester->budgeted->run);
        return false;
    }
    bool *correction = finder->corrections + first;
    if (found == DECIDED_YES) {
        take_solution(finder);
        grow(finder, correction);
    } else {
        memcpy(finder->grown, finder->chosen, finder->count);
        finder->has_doubt = true;
    }
    for (size_t i = 0; i < finder->count; i++)
        correction[i] = !finder->grown[i];
    finder->correction_count++;
    return false;
}

// Returns the index of the smallest correction that the chosen set misses, or the count of the
// corrections if it misses none.
static size_t smallest_missed(const ClashFinder *finder) {
    size_t smallest = finder->correction_count;
    size_t least_size = SIZE_MAX;
    for (size_t index = 0; index < finder->correction_count; index++) {
        const bool *correction = finder->corrections + index * finder->count;
        size_t size = 0;
        bool is_hit = false;
        for (size_t i = 0; i < finder->count && !is_hit; i++) {
            is_hit = correction[i] && finder->chosen[i];
            size += correction[i] && finder->ruled_out[i] == 0;
        }
        if (!is_hit && size < least_size) {
            smallest = index;
            least_size = size;
        }
    }
    return smallest;
}

// ---- The search

// Extends the chosen set, which has `size` clues, to a clash of at most `most`. Returns true if it
// could. It calls itself no deeper than `most`.
// NOLINTNEXTLINE(misc-no-recursion)
static bool extend_to_clash(ClashFinder *finder, size_t size, size_t most) {
    const size_t missed = smallest_missed(finder);
    if (missed == finder->correction_count && does_chosen_clash(finder))
        return true;
    Meter meter = {.run = &finder->tester->budgeted->run};
    const bool goes_on = meter_spend(&meter, 1) && size < most;
    meter_flush(&meter);
    if (!goes_on)
        return false;
    for (size_t i = 0; i < finder->count; i++) {
        if (!finder->corrections[missed * finder->count + i] || finder->ruled_out[i] > 0)
            continue;
        finder->chosen[i] = true;
        if (extend_to_clash(finder, size + 1, most))
            return true;
        finder->chosen[i] = false;
        finder->ruled_out[i] = size + 1;
    }
    for (size_t i = 0; i < finder->count; i++)
        if (finder->ruled_out[i] == size + 1)
            finder->ruled_out[i] = 0;
    return false;
}

static ClueFindings find_smallest(ClashFinder *finder, MoveList *clues) {
    ClueTester *tester = finder->tester;
    memset(finder->clash, true, finder->count);
    const size_t size = shrink_clash(finder);
    for (size_t most = 0; most < size && !clue_tester_has_stopped(tester); most++) {
        if (extend_to_clash(finder, 0, most)) {
            finder->clash = finder->chosen;
            break;
        }
    }
    for (size_t i = 0; i < finder->count; i++)
        if (finder->clash[i])
            clue_tester_report(tester, tester->given[i], clues);
    return finder->has_doubt || clue_tester_has_stopped(tester) ? CLUES_PARTIAL : CLUES_COMPLETE;
}

ClueFindings find_clash(ClueTester *tester, MoveList *clues) {
    Memory *memory = &tester->budgeted->memory;
    const size_t count = tester->given_count;
    bool *sets = memory_alloc(memory, 3, count);
    ClashFinder finder = {
        .tester = tester, .count = count, .ruled_out = memory_alloc(memory, count, sizeof(size_t))};
    ClueFindings findings = CLUES_UNKNOWN;
    if (sets && finder.ruled_out) {
        finder.clash = sets;
        finder.chosen = sets + count;
        finder.grown = sets + 2 * count;
        findings = find_smallest(&finder, clues);
    }
    memory_free(sets);
    memory_free(finder.ruled_out);
    memory_free(finder.corrections);
    return findings;
}
