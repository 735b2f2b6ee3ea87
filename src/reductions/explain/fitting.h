// Finds instances whose boards are within a limit on the number of cells.
#ifndef HP_REDUCTIONS_EXPLAIN_FITTING_H
#define HP_REDUCTIONS_EXPLAIN_FITTING_H

#include "reductions/applied_chain.h"

// Both take the chain, the options and the limit of `like`, which ends in a construction.

// Returns the first of the source problem's examples whose board fits, or NULL if none does.
const char *find_fitting_example(const AppliedChain *like);
// Adds to an error that the board of `like` is too large what would fit instead.
void advise_what_fits(const AppliedChain *like, hp_error *error);

#endif
