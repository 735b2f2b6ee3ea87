#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

Hash128 hash_bytes(const void *bytes, size_t size) {
    const XXH128_hash_t hash = XXH3_128bits(bytes, size);
    return (Hash128){.low = hash.low64, .high = hash.high64};
}

Hash128 hash_extend(Hash128 before, const void *bytes, size_t size) {
    const Hash128 both[2] = {before, hash_bytes(bytes, size)};
    return hash_bytes(both, sizeof both);
}
