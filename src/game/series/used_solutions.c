#include "game/series/used_solutions.h"

#include <string.h>

// Returns how many keys are below this one.
static size_t count_below(const UsedSolutions *used, uint64_t key) {
    size_t low = 0;
    for (size_t high = used->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (used->keys[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool used_solutions_has(const UsedSolutions *used, uint64_t key) {
    const size_t place = used ? count_below(used, key) : 0;
    return used && place < used->count && used->keys[place] == key;
}

bool used_solutions_add(UsedSolutions *used, uint64_t key) {
    if (!used)
        return true;
    if (!memory_reserve(NULL, &used->keys, &used->capacity, used->count + 1, sizeof key))
        return false;
    const size_t place = count_below(used, key);
    memmove(used->keys + place + 1, used->keys + place, (used->count++ - place) * sizeof key);
    used->keys[place] = key;
    return true;
}
