// Finds out which reduction a check is to test, and refuses a request whose parts do not fit it.
#ifndef HP_REDUCTIONS_CHECK_SUBJECT_H
#define HP_REDUCTIONS_CHECK_SUBJECT_H

#include "reductions/check/trial.h"

// The reduction borrows `options`, which the caller frees even after a failure.
bool find_reduction_to_check(const Route *route, const CheckRequest *request,
                             ReductionUnderTest *reduction, Keys *options, hp_error *error);

#endif
