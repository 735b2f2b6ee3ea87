// A trial tests a reduction on one instance, the source:
//
// 1. The reduction makes the target, which is a puzzle or an instance of another problem.
// 2. The source's own solver decides the source.
// 3. The target's solver decides the target. It knows nothing of the source.
// 4. If the source is a yes-instance, the first few wins that this solver finds are lifted, and the
//    source's witness is embedded.
//
// The trial passes if the two answers agree and every conversion is valid. A user's own programs
// may take over steps 1, 2 and 4. If hers makes the target, step 4 has only the parts that she
// gives.
#ifndef HP_REDUCTIONS_CHECK_TRIAL_H
#define HP_REDUCTIONS_CHECK_TRIAL_H

#include "reductions/chain.h"
#include "reductions/check/request.h"
#include "search/budget.h"

// One of the library's chains, or a user's own program.
typedef struct {
    Chain chain; // With a program, only its `from` is set. That is NULL for the user's own problem.
    const Keys *options; // The options of the chain's construction.
    CheckPrograms programs;
    size_t wins;               // The most wins of one puzzle that `programs.lift` gets.
    const Problem *to_problem; // The target is of this problem or of this game. The other is NULL.
    const Game *to_game;
} ReductionUnderTest;

static inline bool is_program(const ReductionUnderTest *reduction) {
    return reduction->programs.build.run != NULL;
}

// The instance of a trial.
typedef struct {
    bool is_read; // True if `instance` holds it. Otherwise only `file` does.
    Instance instance;
    Text file;               // The file as the user gave it, if she did.
    char name[HP_NAME_SIZE]; // Its name, if she did.
} TrialSource;

// Adds the file that programs get, and that a report shows.
void trial_source_write(const ReductionUnderTest *reduction, const TrialSource *source, Text *text);

// The results from TRIAL_YES_LOST on are faults of the reduction.
typedef enum {
    TRIAL_YES,       // A yes-instance passed.
    TRIAL_NO,        // A no-instance passed.
    TRIAL_SKIPPED,   // The reduction refused the instance.
    TRIAL_UNDECIDED, // The budget ran out.
    TRIAL_YES_LOST,  // The source is a yes-instance, but the target cannot be won.
    TRIAL_NO_WON,    // The source is a no-instance, but the target can be won.
    TRIAL_BAD_EMBED, // A witness of the source does not become a win.
    TRIAL_BAD_LIFT,  // A win does not become a witness of the source.
} TrialResult;

enum { TRIAL_RESULT_COUNT = TRIAL_BAD_LIFT + 1 };

static inline bool is_fault(TrialResult result) {
    return result >= TRIAL_YES_LOST;
}

// Returns true if the two answers differ. The other faults show only a wrong witness.
static inline bool is_wrong_answer(TrialResult result) {
    return result == TRIAL_YES_LOST || result == TRIAL_NO_WON;
}

typedef struct {
    TrialResult result;
    uint64_t wins_lifted;
    char reason[HP_MESSAGE_SIZE]; // The details of a fault, or why the instance was skipped, or "".

    // These two describe a fault.
    Text target;    // The file of the puzzle, or of the other problem's instance.
    MoveList moves; // The win that is at fault, or the witness's moves that fail.

    char note[HP_MESSAGE_SIZE]; // The guesses that were made in reading the puzzle of a program.
    Text messages;              // After an error, what the user's program had to say.
} TrialOutcome;

// Frees the outcome, and leaves it zeroed.
void trial_outcome_free(TrialOutcome *outcome);

// Performs a trial. The outcome comes zeroed, and the caller frees it even after a failure. The
// budget must limit the time or the nodes. Its time covers the whole trial, and its nodes each
// search. A fault of the reduction is an outcome and not an error, and so is a spent budget.
// `error` must not be NULL.
bool trial_perform(const ReductionUnderTest *reduction, const TrialSource *source,
                   const Budget *budget, TrialOutcome *outcome, hp_error *error);

#endif
