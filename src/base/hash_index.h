// A table that finds the place of an entry in a list by its hash. It never forgets one.
#ifndef HP_BASE_HASH_INDEX_H
#define HP_BASE_HASH_INDEX_H

#include "base/hash.h"
#include "base/memory.h"

typedef struct {
    Hash128 hash;
    size_t number; // The entry's place plus 1, or 0 in a free slot.
} HashSlot;

// Start one as {.memory = ...}.
typedef struct {
    Memory *memory;
    HashSlot *slots;
    size_t count, capacity; // The capacity is 0 or a power of two.
} HashIndex;

// Returns false if memory ran out. A hash that is added again keeps its first place.
bool hash_index_add(HashIndex *index, Hash128 hash, size_t place);
// Returns false if the hash was never added.
bool hash_index_find(const HashIndex *index, Hash128 hash, size_t *place);
void hash_index_free(HashIndex *index);

#endif
