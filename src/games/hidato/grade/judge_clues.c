// Judges the clues of a Hidato: which of them are not needed, which clash, or which are missing.
#include "base/numeric.h"
#include "games/hidato/grade/clash.h"

static bool is_unique(ClueTester *tester) {
    return clue_tester_solve(tester, 2, 0) && tester->solution_count == 1;
}

static ClueFindings find_needless(ClueTester *tester, MoveList *clues) {
    for (size_t i = 0; i < tester->given_count; i++) {
        clue_tester_set(tester, tester->given[i], false);
        if (is_unique(tester))
            clue_tester_report(tester, tester->given[i], clues);
        clue_tester_set(tester, tester->given[i], true);
    }
    return clue_tester_has_stopped(tester) ? CLUES_PARTIAL : CLUES_COMPLETE;
}

// ---- Mending a puzzle that has several solutions

// Returns the clue that leaves the fewest of the tester's solutions, and at least one. `tally` has
// a zero for each cell, and is left so.
static HidatoClue rarest_clue(const ClueTester *tester, size_t *tally) {
    HidatoClue rarest = {0};
    size_t fewest = SIZE_MAX;
    for (int32_t number = 1; number <= tester->setup.last; number++) {
        for (size_t i = 0; i < tester->solution_count; i++)
            tally[clue_tester_place(tester, i, number)]++;
        for (size_t i = 0; i < tester->solution_count; i++) {
            const int32_t index = clue_tester_place(tester, i, number);
            if (tally[index] > 0 && tally[index] < fewest) {
                rarest = (HidatoClue){number, index};
                fewest = tally[index];
            }
            tally[index] = 0;
        }
    }
    return rarest;
}

// Returns the middle of the longest stretch of missing numbers, as the first solution has it.
static HidatoClue middle_clue(const ClueTester *tester) {
    int32_t middle = 0;
    int32_t longest = 0;
    for (int32_t number = 1, length = 0; number <= tester->setup.last; number++) {
        const HidatoClue clue = {number, clue_tester_place(tester, 0, number)};
        length = clue_tester_has(tester, clue) ? 0 : length + 1;
        if (length > longest) {
            longest = length;
            middle = number - length / 2;
        }
    }
    return (HidatoClue){middle, clue_tester_place(tester, 0, middle)};
}

// Adds clues until one solution is left. `added` gets them, and has room for N. Returns how many
// there are, or 0 if the budget ended first.
static size_t add_clues(ClueTester *tester, size_t *tally, HidatoClue *added) {
    enum { MOST_LISTED = 1000, NODES_TO_LIST = 100000 };
    for (size_t count = 0;; count++) {
        const bool has_all = clue_tester_solve(tester, MOST_LISTED, NODES_TO_LIST);
        if (has_all && tester->solution_count == 1)
            return count;
        if (tester->solution_count == 0)
            clue_tester_solve(tester, 1, 0);
        if (tester->solution_count == 0)
            return 0;
        added[count] = has_all ? rarest_clue(tester, tally) : middle_clue(tester);
        clue_tester_set(tester, added[count], true);
    }
}

static ClueFindings find_mend(ClueTester *tester, MoveList *clues) {
    Memory *memory = &tester->budgeted->memory;
    size_t *tally = memory_alloc(memory, grid_area(tester->setup.base.grid), sizeof *tally);
    HidatoClue *added = memory_alloc(memory, (size_t)tester->setup.last, sizeof *added);
    const size_t count = tally && added ? add_clues(tester, tally, added) : 0;
    // A later clue may have made an earlier one needless.
    for (size_t i = 0; i < count; i++) {
        clue_tester_set(tester, added[i], false);
        if (i + 1 == count || !is_unique(tester)) {
            clue_tester_set(tester, added[i], true);
            clue_tester_report(tester, added[i], clues);
        }
    }
    memory_free(tally);
    memory_free(added);
    return count == 0                        ? CLUES_UNKNOWN
           : clue_tester_has_stopped(tester) ? CLUES_PARTIAL
                                             : CLUES_COMPLETE;
}

ClueFindings hidato_judge_clues(const Setup *base, hp_uniqueness uniqueness, BudgetedRun *budgeted,
                                MoveList *clues) {
    assert(uniqueness != HP_SOLUTIONS_UNKNOWN);
    ClueTester tester;
    ClueFindings findings = CLUES_UNKNOWN;
    if (clue_tester_open(&tester, hidato_setup(base), budgeted))
        findings = uniqueness == HP_NO_SOLUTION    ? find_clash(&tester, clues)
                   : uniqueness == HP_ONE_SOLUTION ? find_needless(&tester, clues)
                                                   : find_mend(&tester, clues);
    clue_tester_close(&tester);
    return findings;
}
