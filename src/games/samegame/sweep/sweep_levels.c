#include "games/samegame/sweep/sweep_levels.h"

#include "base/numeric.h"

enum {
    CANDIDATES_PER_WIDTH = 2,
    BOTTOM_COUNTS_PER_CANDIDATE = 2, // Their hash table is then at most half full.
    // A candidate that is like n better ones loses this many points times ln(1 + n). It was tuned
    // on generated boards.
    DUPLICATE_PENALTY = 65,
};

void sweep_levels_init(SweepLevels *levels) {
    for (int n = 0; n < SWEEP_DUPLICATE_PENALTIES; n++)
        levels->duplicate_penalty[n] = (int32_t)(DUPLICATE_PENALTY * portable_log(1 + n));
}

size_t sweep_levels_bytes_per_width(size_t level_count) {
    const size_t per_candidate = level_count * (sizeof(SweepCandidate) + sizeof(SweepKey)) +
                                 BOTTOM_COUNTS_PER_CANDIDATE * sizeof(BottomRowsCount);
    return CANDIDATES_PER_WIDTH * per_candidate + sizeof(SweepKey);
}

void sweep_levels_reset(SweepLevels *levels, void *block, uint32_t width, size_t level_count) {
    assert(width > 0 && level_count <= SWEEP_MAX_LEVELS);
    assert((uintptr_t)block % alignof(SweepCandidate) == 0);
    levels->width = width;
    levels->capacity = CANDIDATES_PER_WIDTH * width;
    const size_t places = level_count * levels->capacity;
    levels->candidates = block;
    levels->keys = (SweepKey *)(levels->candidates + places);
    levels->chosen = levels->keys + places;
    levels->bottom_counts = (BottomRowsCount *)(levels->chosen + width);
    memset(levels->count, 0, sizeof levels->count);
}

// Rewrites the level's keys as those of its eligible candidates, best first. Returns their number.
static uint32_t sort_eligible(SweepLevels *levels, uint32_t level) {
    const SweepCandidate *candidates = sweep_levels_candidates(levels, level);
    SweepKey *keys = sweep_levels_keys(levels, level);
    const uint32_t held = levels->count[level];
    uint32_t count = 0;
    for (uint32_t index = 0; index < held; index++) {
        if (!candidates[index].is_eligible)
            continue;
        const SweepKey key = sweep_key(candidates[index].priority, index);
        top_k_push(SWEEP_KEY_ORDER, keys, count++, &key);
    }
    top_k_sort(SWEEP_KEY_ORDER, keys, count);
    return count;
}

// Counts one more candidate with these bottom rows, in a hash table with linear probing. Returns
// how many had been counted before it.
static int32_t count_duplicate(BottomRowsCount *table, uint32_t size, uint32_t bottom_hash) {
    uint32_t slot = (uint32_t)((uint64_t)bottom_hash * size >> 32);
    while (table[slot].count > 0 && table[slot].bottom_hash != bottom_hash)
        slot = slot + 1 < size ? slot + 1 : 0;
    table[slot].bottom_hash = bottom_hash;
    return table[slot].count++;
}

static int32_t duplicate_penalty(const SweepLevels *levels, int32_t duplicates) {
    return levels->duplicate_penalty[min_i32(duplicates, SWEEP_DUPLICATE_PENALTIES - 1)];
}

// The bottom rows decide how a game ends, and the tiles that are kept of the two commonest colours
// decide its large groups. To keep the beam varied in both, a candidate loses points for the better
// ones that have the same bottom rows, and again for those that have the same numbers of tiles.
uint32_t sweep_levels_choose(SweepLevels *levels, uint32_t level) {
    assert(levels->count[level] <= levels->capacity);
    const uint32_t eligible = sort_eligible(levels, level);
    const SweepCandidate *candidates = sweep_levels_candidates(levels, level);
    const SweepKey *keys = sweep_levels_keys(levels, level);
    const uint32_t table_size = BOTTOM_COUNTS_PER_CANDIDATE * levels->capacity;
    memset(levels->bottom_counts, 0, table_size * sizeof(BottomRowsCount));
    int32_t with_counts[UINT8_MAX + 1] = {0};
    SweepKey *chosen = levels->chosen;
    const size_t width = levels->width;
    size_t count = 0;
    for (uint32_t i = 0; i < eligible; i++) {
        assert(i == 0 || keys[i] < keys[i - 1]);
        const uint32_t index = sweep_key_index(keys[i]);
        const SweepCandidate *candidate = &candidates[index];
        const int32_t same_bottom =
            count_duplicate(levels->bottom_counts, table_size, candidate->bottom_hash);
        const int32_t same_counts = with_counts[candidate->counts_hash]++;
        const int32_t penalty =
            duplicate_penalty(levels, same_bottom) + duplicate_penalty(levels, same_counts);
        const SweepKey key = sweep_key(candidate->priority - penalty, index);
        if (top_k_accepts(SWEEP_KEY_ORDER, chosen, count, width, &key))
            count = top_k_add(SWEEP_KEY_ORDER, chosen, count, width, &key);
    }
    top_k_sort(SWEEP_KEY_ORDER, chosen, count);
    return (uint32_t)count;
}
