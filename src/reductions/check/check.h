// Tries a reduction on a problem's small instances, size by size, on all threads.
#ifndef HP_REDUCTIONS_CHECK_H
#define HP_REDUCTIONS_CHECK_H

#include "reductions/check/trial.h"

// Fills in the report, whose texts the caller frees even after a failure. It ignores what the
// request says of the route and the program.
bool check_reduction(const ReductionUnderTest *subject, const hp_check_request *request,
                     hp_check_report *report, MoveList *moves, hp_error *error);

#endif
