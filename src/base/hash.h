// Hashes of byte strings, by xxHash.
#ifndef HP_BASE_HASH_H
#define HP_BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Wide enough to stand for a position in a proof.
typedef struct {
    uint64_t low, high;
} Hash128;

static inline bool hash_equal(Hash128 a, Hash128 b) {
    return a.low == b.low && a.high == b.high;
}

Hash128 hash_bytes(const void *bytes, size_t size);
// The hash of what `before` covered, followed by these bytes.
Hash128 hash_extend(Hash128 before, const void *bytes, size_t size);

#endif
