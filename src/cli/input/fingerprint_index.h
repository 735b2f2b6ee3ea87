// A hash table that finds a puzzle's entry in a checkpoint by the puzzle's fingerprint.
#ifndef HP_CLI_INPUT_FINGERPRINT_INDEX_H
#define HP_CLI_INPUT_FINGERPRINT_INDEX_H

#include "base/hash.h"
#include "base/memory.h"

typedef struct {
    Hash128 puzzle;
    size_t number; // The entry's place plus 1, or 0 in a free slot.
} FingerprintSlot;

// Start one as {.memory = ...}.
typedef struct {
    Memory *memory;
    FingerprintSlot *slots;
    size_t count, capacity; // The capacity is 0 or a power of two.
} FingerprintIndex;

// Returns the key of a fingerprint, which in a file may be any string.
Hash128 fingerprint_hash(const char *fingerprint);

// Returns false if memory ran out. A puzzle that is added again keeps its first place.
bool fingerprint_index_add(FingerprintIndex *index, Hash128 puzzle, size_t place);
// Returns false if the puzzle was never added.
bool fingerprint_index_find(const FingerprintIndex *index, Hash128 puzzle, size_t *place);
void fingerprint_index_free(FingerprintIndex *index);

#endif
