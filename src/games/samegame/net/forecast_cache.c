#include "games/samegame/net/forecast_cache.h"

#include <string.h>

#include "base/numeric.h"
#include "base/random.h"

enum {
    WORDS = 3,
    COUNT_BITS = 10,
    BYTES_PER_NODE = 4,
    FEWEST_BYTES = 8 << 20, // a shorter search meets too few boards again
};
_Static_assert(BIT_CELLS < 1 << COUNT_BITS, "a count of tiles fits its field");

typedef union {
    struct {
        uint16_t score_share[NET_COLOURS], clear, forced_removals;
        bool stuck, lone_tile;
        uint64_t tiles;
    };
    uint64_t word[WORDS];
} Packed;
_Static_assert(sizeof(Packed) == sizeof(uint64_t[WORDS]), "the words cover the fields");

// The seal covers the hash and the words, so an entry that two threads wrote at once matches
// neither.
typedef struct {
    _Atomic uint64_t seal, word[WORDS];
} Entry;

struct ForecastCache {
    uint32_t count;
    alignas(MEMORY_ALIGNMENT) Entry entries[];
};

size_t forecast_cache_bytes(double nodes, size_t most_bytes) {
    const double wanted = nodes * BYTES_PER_NODE;
    const size_t bytes = wanted < (double)most_bytes ? (size_t)wanted : most_bytes;
    return bytes >= FEWEST_BYTES ? bytes : 0;
}

ForecastCache *forecast_cache_new(Memory *memory, size_t bytes) {
    if (bytes < sizeof(ForecastCache) + sizeof(Entry))
        return NULL;
    const size_t count = min_size((bytes - sizeof(ForecastCache)) / sizeof(Entry), UINT32_MAX);
    ForecastCache *cache = memory_alloc(memory, 1, sizeof *cache + count * sizeof(Entry));
    if (cache)
        cache->count = (uint32_t)count;
    return cache;
}

static size_t slot_of(const ForecastCache *cache, uint64_t hash) {
    return (size_t)((hash >> 32) * cache->count >> 32);
}

// A plain XOR would not do, since like changes in two words would cancel.
static uint64_t seal_of(uint64_t hash, const Packed *packed) {
    for (int i = 0; i < WORDS; i++)
        hash ^= random_mix(packed->word[i] + (uint64_t)i * RANDOM_STEP);
    return hash;
}

void forecast_cache_prefetch(const ForecastCache *cache, uint64_t hash) {
    __builtin_prefetch(&cache->entries[slot_of(cache, hash)]);
}

bool forecast_cache_find(ForecastCache *cache, uint64_t hash, Forecast *forecast) {
    Entry *entry = &cache->entries[slot_of(cache, hash)];
    Packed packed;
    for (int i = 0; i < WORDS; i++)
        packed.word[i] = atomic_load_explicit(&entry->word[i], memory_order_relaxed);
    if (atomic_load_explicit(&entry->seal, memory_order_relaxed) != seal_of(hash, &packed))
        return false;
    *forecast = (Forecast){.clear = packed.clear,
                           .forced_removals = packed.forced_removals,
                           .stuck = packed.stuck,
                           .lone_tile = packed.lone_tile};
    memcpy(forecast->score_share, packed.score_share, sizeof packed.score_share);
    for (int rank = 0; rank < NET_COLOURS; rank++)
        forecast->tiles[rank] = (packed.tiles >> rank * COUNT_BITS) % (1 << COUNT_BITS);
    return true;
}

void forecast_cache_store(ForecastCache *cache, uint64_t hash, const Forecast *forecast) {
    Packed packed = {.clear = forecast->clear,
                     .forced_removals = forecast->forced_removals,
                     .stuck = forecast->stuck,
                     .lone_tile = forecast->lone_tile};
    memcpy(packed.score_share, forecast->score_share, sizeof packed.score_share);
    for (int rank = 0; rank < NET_COLOURS; rank++)
        packed.tiles |= (uint64_t)forecast->tiles[rank] << rank * COUNT_BITS;
    Entry *entry = &cache->entries[slot_of(cache, hash)];
    for (int i = 0; i < WORDS; i++)
        atomic_store_explicit(&entry->word[i], packed.word[i], memory_order_relaxed);
    atomic_store_explicit(&entry->seal, seal_of(hash, &packed), memory_order_relaxed);
}
