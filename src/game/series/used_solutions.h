// The solutions that the earlier puzzles of a series have, so that a generator can avoid them. The
// game says what the key of a solution is. Both functions take NULL for a puzzle that stands alone.
#ifndef HP_GAME_SERIES_USED_SOLUTIONS_H
#define HP_GAME_SERIES_USED_SOLUTIONS_H

#include <stdint.h>

#include "base/memory.h"

// It starts zeroed. Free `keys` with memory_free.
typedef struct {
    uint64_t *keys; // They are in rising order.
    size_t count, capacity;
} UsedSolutions;

bool used_solutions_has(const UsedSolutions *used, uint64_t key);

// Returns false if memory ran out.
bool used_solutions_add(UsedSolutions *used, uint64_t key);

#endif
