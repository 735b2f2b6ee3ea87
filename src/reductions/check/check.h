// Tests a reduction on the small instances of its source problem.
//
// Each problem has a fixed, numbered list of instances for each size. The check takes the sizes in
// rising order. The threads, and the ranks if there are several processes, divide the instances of
// one size among them, and try each as trial.h describes. Of the faults that they find, the check
// keeps the earliest in the list, so that the counterexample does not depend on who was faster. It
// then shrinks that instance for as long as the fault remains.
#ifndef HP_REDUCTIONS_CHECK_CHECK_H
#define HP_REDUCTIONS_CHECK_CHECK_H

#include "reductions/check/trial.h"

// Fills in the report, but puts the moves of a counterexample into `moves`. The caller frees those
// and the report, even after a failure. The request's programs but `generate` are ignored, since
// `reduction` takes their place.
bool check_reduction(const ReductionUnderTest *reduction, const CheckRequest *request,
                     hp_check_report *report, MoveList *moves, hp_error *error);
// Frees the report's texts, and zeroes it.
void check_report_free(hp_check_report *report);

#endif
