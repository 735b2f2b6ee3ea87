// A check that is under way, and how the processes of a team keep theirs in step.
#ifndef HP_REDUCTIONS_CHECK_MERGE_H
#define HP_REDUCTIONS_CHECK_MERGE_H

#include "reductions/check/check.h"

typedef struct {
    uint64_t of_result[TRIAL_BAD_LIFT + 1];
    uint64_t wins_lifted;
} Tally;

typedef struct {
    const ReductionUnderTest *subject;
    const hp_check_request *request;
    hp_check_report *report;
    Run run;      // holds the clock, the lock and the wish to stop
    Budget share; // of one worker

    // Under the lock: the current size
    int size;
    uint64_t next, end; // a round of dealing, and an instance
    Tally tally;
    // The first of the worst faults, or the first instance that ended in an error
    int fault_size;
    uint64_t fault_index;
    Finding fault;
    hp_error error;
    char refusal[HP_MESSAGE_SIZE];

    bool is_cut_short;    // by the clock or the caller, here or in another process
    struct Share *shares; // one for each process
} Check;

// What a process tells the others after each size.
typedef struct Share {
    Tally tally;
    TrialResult fault; // if it holds the finding
    int fault_size;
    uint64_t fault_index;
    hp_code error;
    bool is_cut_short;
} Share;

// After each size. All processes then have the same counts and the same worst fault, so all go on
// or all stop.
void check_confer(Check *check);

#endif
