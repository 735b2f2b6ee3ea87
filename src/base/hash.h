// Hashes of byte strings, computed by xxHash (XXH3).
#ifndef HP_BASE_HASH_H
#define HP_BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// With 128 bits a collision is so unlikely that the searches take two positions with equal hashes
// to be the same position, even in a proof.
typedef struct {
    uint64_t low, high;
} Hash128;

static inline bool hash_equal(Hash128 a, Hash128 b) {
    return a.low == b.low && a.high == b.high;
}

// Returns the hash of `size` bytes. Any padding in a struct is hashed too, so it must be zeroed.
Hash128 hash_bytes(const void *bytes, size_t size);

// Returns a hash that depends on both `before` and these bytes. It is not the hash that hash_bytes
// would give for the two byte strings joined together.
Hash128 hash_extend(Hash128 before, const void *bytes, size_t size);

#endif
