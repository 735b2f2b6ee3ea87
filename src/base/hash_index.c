#include "base/hash_index.h"

#include <assert.h>

// Returns the slot that holds the hash, or else the free one in which it belongs.
static HashSlot *slot_for(const HashIndex *index, Hash128 hash) {
    assert(index->count < index->capacity);
    for (uint64_t i = hash.low;; i++) {
        HashSlot *slot = &index->slots[i & (index->capacity - 1)];
        if (slot->number == 0 || hash_equal(slot->hash, hash))
            return slot;
    }
}

static bool grow(HashIndex *index) {
    HashIndex larger = *index;
    larger.capacity = index->capacity ? 2 * index->capacity : 16;
    larger.slots = memory_alloc(index->memory, larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].number > 0)
            *slot_for(&larger, index->slots[i].hash) = index->slots[i];
    memory_free(index->slots);
    *index = larger;
    return true;
}

bool hash_index_add(HashIndex *index, Hash128 hash, size_t place) {
    if (index->count >= index->capacity / 8 * 7 && !grow(index))
        return false;
    HashSlot *slot = slot_for(index, hash);
    if (slot->number == 0) {
        *slot = (HashSlot){hash, place + 1};
        index->count++;
    }
    return true;
}

bool hash_index_find(const HashIndex *index, Hash128 hash, size_t *place) {
    const size_t number = index->count > 0 ? slot_for(index, hash)->number : 0;
    *place = number - 1;
    return number > 0;
}

void hash_index_free(HashIndex *index) {
    memory_free(index->slots);
    *index = (HashIndex){0};
}
