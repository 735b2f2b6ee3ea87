// Keeps the ranks of a check in step, when several processes divide its instances among them.
#ifndef HP_REDUCTIONS_CHECK_MERGE_H
#define HP_REDUCTIONS_CHECK_MERGE_H

#include "reductions/check/state.h"

// Every rank calls this after each size. Afterwards all have the same counts and know of the same
// fault or error, so they all go on or all stop. Only the rank that found the fault has its puzzle
// and its moves, and the report's `rank` says which one that is.
void check_merge_ranks(CheckState *check);

#endif
