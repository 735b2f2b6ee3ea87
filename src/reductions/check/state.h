// The state of a check that is under way, in one process.
#ifndef HP_REDUCTIONS_CHECK_STATE_H
#define HP_REDUCTIONS_CHECK_STATE_H

#include "reductions/check/trial.h"

typedef struct {
    uint64_t of_result[TRIAL_RESULT_COUNT]; // The number of trials that ended in each way.
    uint64_t wins_lifted;
} TrialCounts;

// What a rank tells the others after each size. The fields are those of CheckState.
typedef struct {
    TrialCounts counts;
    TrialResult fault; // It is a fault only in the rank that has the puzzle and the moves.
    int fault_size;
    uint64_t fault_index;
    hp_code error;
    bool is_cut_short;
} RankSummary;

typedef struct {
    const ReductionUnderTest *reduction;
    const CheckRequest *request;
    hp_check_report *report;
    Run run; // It searches nothing, and serves as the clock, the lock and the stop flag.
    Budget trial_budget; // The budget of each trial, apart from its time.
    int size;            // The size that is being tried.

    // ---- While the threads work, the run's lock guards these

    uint64_t next_round;      // Each round gives every rank one instance of this size.
    uint64_t end_index;       // The instances from this index on need not be tried.
    TrialCounts counts;       // They cover this size only.
    TrialOutcome fault;       // The fault to report, if its result is a fault.
    hp_error error;           // The error that a trial ended in, if any. It outranks every fault.
    Text messages;            // What the program that caused it had to say.
    TrialSource fault_source; // The instance that gave the error, or else the fault.
    int fault_size;           // The size of the instance that gave the error, or else the fault.
    uint64_t fault_index;     // The index of that instance among those of its size.
    char skip_reason[HP_MESSAGE_SIZE]; // Why the reduction refused the last instance that it did.

    // ---- These are written between two sizes

    bool is_cut_short;      // True if the clock or the caller has stopped this rank or another.
    RankSummary *summaries; // Space for the summary of each rank.
} CheckState;

#endif
