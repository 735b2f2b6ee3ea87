#include "reductions/check/merge.h"

#include <assert.h>

typedef enum {
    SEVERITY_NONE,
    SEVERITY_WRONG_WITNESS,
    SEVERITY_WRONG_ANSWER,
    SEVERITY_ERROR,
} FaultSeverity;

static FaultSeverity severity_of(const RankSummary *summary) {
    if (summary->error != HP_OK)
        return SEVERITY_ERROR;
    if (is_wrong_answer(summary->fault))
        return SEVERITY_WRONG_ANSWER;
    return is_fault(summary->fault) ? SEVERITY_WRONG_WITNESS : SEVERITY_NONE;
}

// Returns true if the fault of `a` is more severe than that of `b`, or as severe and earlier in the
// list of instances.
static bool outranks(const RankSummary *a, const RankSummary *b) {
    if (severity_of(a) != severity_of(b))
        return severity_of(a) > severity_of(b);
    if (severity_of(a) == SEVERITY_NONE)
        return false;
    if (a->fault_size != b->fault_size)
        return a->fault_size < b->fault_size;
    return a->fault_index < b->fault_index;
}

static RankSummary summary_of(const CheckState *check) {
    // A fault without a target was only heard of in an earlier merge. Its owner reports it again.
    const bool owns_fault = check->fault.target.bytes != NULL;
    return (RankSummary){.counts = check->counts,
                         .fault = owns_fault ? check->fault.result : TRIAL_YES,
                         .fault_size = check->fault_size,
                         .fault_index = check->fault_index,
                         .error = check->error.code,
                         .is_cut_short = check->is_cut_short};
}

void check_merge_ranks(CheckState *check) {
    const CheckRanks *ranks = &check->request->ranks;
    assert(ranks->size > 1 && ranks->rank < ranks->size);
    const RankSummary own = summary_of(check);
    ranks->exchange(&own, sizeof own, check->summaries);

    unsigned worst_rank = 0;
    check->counts = (TrialCounts){0};
    for (unsigned rank = 0; rank < ranks->size; rank++) {
        const RankSummary *summary = &check->summaries[rank];
        for (size_t result = 0; result < TRIAL_RESULT_COUNT; result++)
            check->counts.of_result[result] += summary->counts.of_result[result];
        check->counts.wins_lifted += summary->counts.wins_lifted;
        check->is_cut_short |= summary->is_cut_short;
        if (outranks(summary, &check->summaries[worst_rank]))
            worst_rank = rank;
    }
    const RankSummary *worst = &check->summaries[worst_rank];
    assert(!outranks(&own, worst));

    check->report->rank = worst_rank;
    if (worst_rank == ranks->rank)
        return;
    trial_outcome_free(&check->fault);
    check->fault.result = worst->fault;
    check->fault_size = worst->fault_size;
    check->fault_index = worst->fault_index;
    check->error.code = worst->error;
}
