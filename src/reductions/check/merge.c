#include "reductions/check/merge.h"

#include "base/numeric.h"

static int gravity_of(const Share *share) {
    return share->error != HP_OK ? 3 : is_wrong_answer(share->fault) ? 2 : is_fault(share->fault);
}

static bool goes_before(const Share *a, const Share *b) {
    if (gravity_of(a) != gravity_of(b) || gravity_of(a) == 0)
        return gravity_of(a) > gravity_of(b);
    return a->fault_size != b->fault_size ? a->fault_size < b->fault_size
                                          : a->fault_index < b->fault_index;
}

void check_confer(Check *check) {
    const hp_ranks *team = &check->request->ranks;
    const bool holds_finding = check->fault.target.bytes != NULL;
    const Share own = {check->tally,      holds_finding ? check->fault.result : TRIAL_YES,
                       check->fault_size, check->fault_index,
                       check->error.code, check->is_cut_short};
    team->exchange(&own, sizeof own, check->shares);
    const Share *worst = check->shares;
    check->tally = (Tally){0};
    for (const Share *share = check->shares; share < check->shares + team->size; share++) {
        for (size_t i = 0; i < COUNT_OF(own.tally.of_result); i++)
            check->tally.of_result[i] += share->tally.of_result[i];
        check->tally.wins_lifted += share->tally.wins_lifted;
        check->is_cut_short |= share->is_cut_short;
        worst = goes_before(share, worst) ? share : worst;
    }
    check->report->rank = (unsigned)(worst - check->shares);
    if (check->report->rank == team->rank)
        return;
    finding_free(&check->fault);
    check->fault = (Finding){.result = worst->fault};
    check->fault_size = worst->fault_size;
    check->fault_index = worst->fault_index;
    check->error.code = worst->error;
}
