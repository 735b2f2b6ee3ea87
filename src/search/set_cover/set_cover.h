// Finds the fewest of some sets that together have all their elements, and proves that no fewer do.
//
// The problem is first simplified, and split into parts that share no set. A local search gives
// each part a good cover. Branch and bound then finds a better one, or shows that there is none.
// The answer does not depend on the number of threads, unless the budget ends first.
#ifndef HP_SEARCH_SET_COVER_SET_COVER_H
#define HP_SEARCH_SET_COVER_SET_COVER_H

#include "base/index_lists.h"
#include "search/run.h"

typedef struct {
    bool *is_chosen;    // The caller provides a flag for each set, and all are false.
    size_t size;        // The number of sets that are chosen.
    size_t lower_bound; // No cover is smaller than this. If it is the size, the cover is smallest.
} SetCover;

// The elements are numbers below `element_count`. Some set must have one, and those that no set has
// are ignored. Returns false if the memory or the budget ran out
// before any cover was known.
bool set_cover_find(const IndexLists *sets, size_t element_count, SetCover *cover, Meter *meter);

#endif
