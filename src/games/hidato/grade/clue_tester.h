// Solves a Hidato's board with other clues than its own, many times over and within one budget.
#ifndef HP_GAMES_HIDATO_GRADE_CLUE_TESTER_H
#define HP_GAMES_HIDATO_GRADE_CLUE_TESTER_H

#include "games/hidato/hidato.h"

typedef struct {
    int32_t number, index;
} HidatoClue;

typedef struct {
    HidatoSetup setup; // Its `clues` are the tester's own, and start as those of the puzzle.
    HidatoClue *given; // The puzzle's clues, from the lowest number up.
    size_t given_count;
    BudgetedRun *budgeted;
    // The solutions of the latest test, one after another. Each is the index of the cell of 1 to N.
    int32_t *solutions;
    size_t solution_count, capacity;
    size_t limit; // That of the test that is under way.
} ClueTester;

// Returns false if memory ran out. Close the tester even then.
bool clue_tester_open(ClueTester *tester, const HidatoSetup *setup, BudgetedRun *budgeted);
void clue_tester_close(ClueTester *tester);

static inline void clue_tester_set(ClueTester *tester, HidatoClue clue, bool is_there) {
    tester->setup.clues[clue.index] = is_there ? clue.number : HIDATO_EMPTY;
}

static inline bool clue_tester_has(const ClueTester *tester, HidatoClue clue) {
    return tester->setup.clues[clue.index] == clue.number;
}

// Returns the index of the number's cell in one of the latest solutions.
static inline int32_t clue_tester_place(const ClueTester *tester, size_t solution, int32_t number) {
    assert(solution < tester->solution_count && number >= 1 && number <= tester->setup.last);
    return tester->solutions[solution * (size_t)tester->setup.last + (size_t)number - 1];
}

// Finds up to `limit` solutions of the present clues, in at most `nodes` nodes unless that is 0.
// Returns true if it has proved that there are no others.
bool clue_tester_solve(ClueTester *tester, size_t limit, uint64_t nodes);

// Returns true once the budget is spent, or memory has run out.
static inline bool clue_tester_has_stopped(const ClueTester *tester) {
    return run_stopped(&tester->budgeted->run);
}

// Adds a clue to the list, as a move. It stops the tester if memory runs out.
void clue_tester_report(ClueTester *tester, HidatoClue clue, MoveList *clues);

#endif
