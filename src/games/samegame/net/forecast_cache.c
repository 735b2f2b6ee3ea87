#include "games/samegame/net/forecast_cache.h"

#include <string.h>

#include "base/numeric.h"
#include "base/random.h"

enum {
    WORDS = 3,
    COUNT_BITS = 10,     // A colour's count of tiles is stored in this many bits.
    BYTES_PER_NODE = 4,  // That is one entry for every eight nodes of the search.
    MIN_BYTES = 8 << 20, // A search that wants less meets too few boards twice.
};
_Static_assert(BIT_CELLS < 1 << COUNT_BITS, "a count of tiles fits its field");

typedef union {
    struct {
        uint16_t score_share[NET_RANKS], clear_chance, forced_removals;
        bool has_no_move, has_lone_tile;
        uint64_t tiles; // The counts by rank, from the lowest bits up.
    };
    uint64_t word[WORDS];
} PackedForecast;
_Static_assert(sizeof(PackedForecast) == sizeof(uint64_t[WORDS]), "the words cover the fields");

// There is no lock. The checksum covers the board's hash and the words, so an entry that two
// threads wrote at once matches neither of their boards.
typedef struct {
    _Atomic uint64_t checksum, word[WORDS];
} ForecastEntry;

struct ForecastCache {
    uint32_t count;
    alignas(MEMORY_ALIGNMENT) ForecastEntry entries[];
};

size_t forecast_cache_bytes(double nodes, size_t max_bytes) {
    const double wanted = nodes * BYTES_PER_NODE;
    const size_t bytes = wanted < (double)max_bytes ? (size_t)wanted : max_bytes;
    return bytes >= MIN_BYTES ? bytes : 0;
}

ForecastCache *forecast_cache_new(Memory *memory, size_t bytes) {
    if (bytes < sizeof(ForecastCache) + sizeof(ForecastEntry))
        return NULL;
    const size_t count =
        min_size((bytes - sizeof(ForecastCache)) / sizeof(ForecastEntry), UINT32_MAX);
    ForecastCache *cache = memory_alloc(memory, 1, sizeof *cache + count * sizeof(ForecastEntry));
    if (cache)
        cache->count = (uint32_t)count;
    return cache;
}

static size_t slot_of(const ForecastCache *cache, uint64_t hash) {
    return (size_t)((hash >> 32) * cache->count >> 32);
}

// Each word is mixed first, since in a plain XOR equal changes to two words would cancel.
static uint64_t checksum_of(uint64_t hash, const PackedForecast *packed) {
    for (int i = 0; i < WORDS; i++)
        hash ^= random_mix(packed->word[i] + (uint64_t)i * RANDOM_STEP);
    return hash;
}

bool forecast_cache_find(ForecastCache *cache, uint64_t hash, Forecast *forecast) {
    ForecastEntry *entry = &cache->entries[slot_of(cache, hash)];
    PackedForecast packed;
    for (int i = 0; i < WORDS; i++)
        packed.word[i] = atomic_load_explicit(&entry->word[i], memory_order_relaxed);
    if (atomic_load_explicit(&entry->checksum, memory_order_relaxed) != checksum_of(hash, &packed))
        return false;
    *forecast = (Forecast){.clear_chance = packed.clear_chance,
                           .forced_removals = packed.forced_removals,
                           .has_no_move = packed.has_no_move,
                           .has_lone_tile = packed.has_lone_tile};
    memcpy(forecast->score_share, packed.score_share, sizeof packed.score_share);
    for (int rank = 0; rank < NET_RANKS; rank++)
        forecast->tiles[rank] = (packed.tiles >> rank * COUNT_BITS) % (1 << COUNT_BITS);
    return true;
}

void forecast_cache_store(ForecastCache *cache, uint64_t hash, const Forecast *forecast) {
    PackedForecast packed = {.clear_chance = forecast->clear_chance,
                             .forced_removals = forecast->forced_removals,
                             .has_no_move = forecast->has_no_move,
                             .has_lone_tile = forecast->has_lone_tile};
    memcpy(packed.score_share, forecast->score_share, sizeof packed.score_share);
    for (int rank = 0; rank < NET_RANKS; rank++) {
        assert(forecast->tiles[rank] <= BIT_CELLS);
        packed.tiles |= (uint64_t)forecast->tiles[rank] << rank * COUNT_BITS;
    }
    ForecastEntry *entry = &cache->entries[slot_of(cache, hash)];
    for (int i = 0; i < WORDS; i++)
        atomic_store_explicit(&entry->word[i], packed.word[i], memory_order_relaxed);
    atomic_store_explicit(&entry->checksum, checksum_of(hash, &packed), memory_order_relaxed);
}

void forecast_cache_evaluate(ForecastCache *cache, const BitKernel *kernel, NetEvaluator *evaluator,
                             const Bitboard *boards, const uint64_t *hashes, size_t count,
                             Forecast *forecasts) {
    assert(count <= FORECAST_CACHE_MAX_BATCH);
    // All the entries are fetched first, so that their cache and TLB misses overlap.
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(&cache->entries[slot_of(cache, hashes[i])]);
    Bitboard missing[FORECAST_CACHE_MAX_BATCH];
    size_t index_of_missing[FORECAST_CACHE_MAX_BATCH];
    size_t missing_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (forecast_cache_find(cache, hashes[i], &forecasts[i]))
            continue;
        missing[missing_count] = boards[i];
        index_of_missing[missing_count++] = i;
    }
    if (missing_count == 0)
        return;
    Forecast computed[FORECAST_CACHE_MAX_BATCH];
    kernel->evaluate(evaluator, missing, missing_count, computed);
    for (size_t i = 0; i < missing_count; i++) {
        forecast_cache_store(cache, hashes[index_of_missing[i]], &computed[i]);
        forecasts[index_of_missing[i]] = computed[i];
    }
}
