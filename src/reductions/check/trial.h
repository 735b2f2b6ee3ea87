// Tries a reduction on one instance.
#ifndef HP_REDUCTIONS_TRIAL_H
#define HP_REDUCTIONS_TRIAL_H

#include "reductions/chain.h"
#include "solve/solve.h"
#include "unstable/check.h"

// The reduction under test: a chain, or somebody's own program.
typedef struct {
    Chain chain; // with a program, only its `from` counts
    const Keys *options;
    hp_builder program;
    const Problem *to_problem; // one of these two is what it leads to
    const Game *to_game;
} ReductionUnderTest;

// The faults come last, the worst first.
typedef enum {
    TRIAL_YES,
    TRIAL_NO,
    TRIAL_SKIPPED,
    TRIAL_UNDECIDED,
    TRIAL_YES_LOST,
    TRIAL_NO_WON,
    TRIAL_BAD_EMBED,
    TRIAL_BAD_LIFT,
} TrialResult;

static inline bool is_fault(TrialResult result) {
    return result >= TRIAL_YES_LOST;
}

// A fault that shows a wrong answer, and not only a wrong witness.
static inline bool is_wrong_answer(TrialResult result) {
    return result == TRIAL_YES_LOST || result == TRIAL_NO_WON;
}

// Start one as {0}.
typedef struct {
    TrialResult result;
    uint64_t wins_lifted;
    // For a fault
    Text target;    // the puzzle, or the instance of the other problem
    MoveList moves; // the win that should not be, or the witness's moves that fail
    char reason[HP_MESSAGE_SIZE];
} Finding;

void finding_free(Finding *finding);

// The budget is for each solve, except that `seconds` covers all of it, and 0 means no limit.
bool trial_run(const ReductionUnderTest *subject, const Instance *instance, const Budget *budget,
               Finding *finding, hp_error *error);

#endif
