#include "cli/input/fingerprint_index.h"

#include <assert.h>
#include <string.h>

Hash128 fingerprint_hash(const char *fingerprint) {
    return hash_bytes(fingerprint, strlen(fingerprint));
}

// Returns the slot that holds the puzzle, or else the free one in which it belongs.
static FingerprintSlot *slot_for(const FingerprintIndex *index, Hash128 puzzle) {
    assert(index->count < index->capacity);
    for (uint64_t i = puzzle.low;; i++) {
        FingerprintSlot *slot = &index->slots[i & (index->capacity - 1)];
        if (slot->number == 0 || hash_equal(slot->puzzle, puzzle))
            return slot;
    }
}

static bool grow(FingerprintIndex *index) {
    FingerprintIndex larger = *index;
    larger.capacity = index->capacity ? 2 * index->capacity : 16;
    larger.slots = memory_alloc(index->memory, larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].number > 0)
            *slot_for(&larger, index->slots[i].puzzle) = index->slots[i];
    memory_free(index->slots);
    *index = larger;
    return true;
}

bool fingerprint_index_add(FingerprintIndex *index, Hash128 puzzle, size_t place) {
    if (index->count >= index->capacity / 8 * 7 && !grow(index))
        return false;
    FingerprintSlot *slot = slot_for(index, puzzle);
    if (slot->number == 0) {
        *slot = (FingerprintSlot){puzzle, place + 1};
        index->count++;
    }
    return true;
}

bool fingerprint_index_find(const FingerprintIndex *index, Hash128 puzzle, size_t *place) {
    const size_t number = index->count > 0 ? slot_for(index, puzzle)->number : 0;
    *place = number - 1;
    return number > 0;
}

void fingerprint_index_free(FingerprintIndex *index) {
    memory_free(index->slots);
    *index = (FingerprintIndex){0};
}
