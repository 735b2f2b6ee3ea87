// Finds small covers by local search with weights on the elements, after Gao, Yao, Weise and Li.
//
// Whenever the chosen sets are a cover, one of them is taken away. Each step then swaps a chosen
// set for another, and makes the elements that are still uncovered weigh more.
#ifndef HP_SEARCH_SET_COVER_LOCAL_COVER_H
#define HP_SEARCH_SET_COVER_LOCAL_COVER_H

#include "search/set_cover/cover_problem.h"

// Replaces `best` by the smallest cover that it meets in `steps` steps, if that is smaller, or if
// `best` is empty. It stops at a cover of `enough` sets. Even if the budget has ended, it finds a
// first cover. Returns false if memory ran out.
bool local_cover_improve(const CoverProblem *problem, uint64_t steps, size_t enough,
                         TakenSets *best, Meter *meter);

#endif
