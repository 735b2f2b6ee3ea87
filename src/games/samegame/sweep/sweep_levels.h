// The positions that wait to be expanded in a sweep, and the choice among them.
//
// A sweep compares only positions of the same "level": those with the same number of tiles, and on
// the same side of the big group. Forecasts are far surer after the big group than before it, so
// the two kinds must not compete. A move always leads to a lower level.
//
// Each level keeps its best candidates, twice as many as the beam is wide. When the level's turn
// comes, the beam is chosen from them with a penalty on those that are alike.
#ifndef HP_GAMES_SAMEGAME_SWEEP_SWEEP_LEVELS_H
#define HP_GAMES_SAMEGAME_SWEEP_SWEEP_LEVELS_H

#include "base/top_k.h"
#include "games/samegame/sweep/sweep_plan.h"

enum {
    SWEEP_PHASES = 2, // A position is either before the big group or after it.
    SWEEP_MAX_LEVELS = SWEEP_PHASES * (BIT_CELLS + 1),
    SWEEP_DUPLICATE_PENALTIES = 64,
};

// A position that waits at its level. It is stored as a move from an expanded position.
typedef struct {
    uint64_t hash;        // The hash of its board.
    int32_t score;        // The proxy points of the moves so far.
    int32_t priority;     // The score, plus the expected points to come, plus its steering.
    ScoreEstimate credit; // The sum of its column credits.
    uint32_t parent;      // The index of the expanded position.
    BitCell cell;         // The move from the parent.
    int16_t held_cost;    // What it pays for the tiles of the held colour that have been played.
    // These two hashes say which candidates are alike. They are set once the net has seen it.
    uint32_t bottom_hash; // This is of its bottom rows.
    uint8_t counts_hash;  // This is of the numbers of tiles of its two commonest colours.
    // True if the candidate may be chosen. For that its priority must come from the net and not
    // from a guess, and the sweep must not have withdrawn it.
    bool is_eligible;
} SweepCandidate;

// Returns the part of a priority that only steers the sweep, and is not expected to be scored.
static inline int32_t sweep_candidate_steering(const SweepCandidate *candidate) {
    return candidate->credit.expected - candidate->held_cost;
}

// A priority in the high half and a candidate's index within its level in the low half. So the keys
// sort by priority, and no two are equal.
typedef int64_t SweepKey;

// How many candidates of a level have been met with these bottom rows.
typedef struct {
    uint32_t bottom_hash;
    int32_t count;
} BottomRowsCount;

typedef struct {
    uint32_t width;    // The width of the beam.
    uint32_t capacity; // The most candidates that a level holds.
    uint32_t count[SWEEP_MAX_LEVELS];
    // Entry n is the penalty for being like n better candidates in one of the two ways.
    int32_t duplicate_penalty[SWEEP_DUPLICATE_PENALTIES];

    // These two arrays have `capacity` entries for each level.
    SweepCandidate *candidates;
    SweepKey *keys; // A level's keys are a top-k heap.

    // These two are working space for sweep_levels_choose().
    SweepKey *chosen;
    BottomRowsCount *bottom_counts;
} SweepLevels;

// Prepares what all sweeps have in common. Call it once.
void sweep_levels_init(SweepLevels *levels);
// Returns the bytes that the arrays need for each unit of width.
size_t sweep_levels_bytes_per_width(size_t level_count);
// Empties the levels for a new sweep, and puts their arrays in `block`, which must be large enough.
void sweep_levels_reset(SweepLevels *levels, void *block, uint32_t width, size_t level_count);

// Chooses up to `width` of the level's eligible candidates, and returns how many. Read them with
// sweep_levels_chosen(). Nothing may be added to the level afterwards.
uint32_t sweep_levels_choose(SweepLevels *levels, uint32_t level);

static inline uint32_t sweep_level_of(int tiles, bool is_after_big_group) {
    assert(tiles >= 0 && tiles <= BIT_CELLS);
    return (uint32_t)tiles * SWEEP_PHASES + is_after_big_group;
}

static inline int sweep_level_tiles(uint32_t level) {
    return (int)(level / SWEEP_PHASES);
}

static inline bool sweep_level_is_after_big_group(uint32_t level) {
    return level % SWEEP_PHASES != 0;
}

static inline SweepKey sweep_key(int32_t priority, uint32_t index) {
    return (int64_t)priority * ((int64_t)1 << 32) + index;
}

static inline int32_t sweep_key_priority(SweepKey key) {
    return (int32_t)(key >> 32);
}

static inline uint32_t sweep_key_index(SweepKey key) {
    return (uint32_t)key;
}

static inline bool sweep_key_is_worse(const void *a, const void *b) {
    return *(const SweepKey *)a < *(const SweepKey *)b;
}

static const TopKOrder SWEEP_KEY_ORDER = {.entry_size = sizeof(SweepKey),
                                          .is_worse = sweep_key_is_worse};

static inline SweepCandidate *sweep_levels_candidates(const SweepLevels *levels, uint32_t level) {
    return levels->candidates + (size_t)level * levels->capacity;
}

static inline SweepKey *sweep_levels_keys(const SweepLevels *levels, uint32_t level) {
    return levels->keys + (size_t)level * levels->capacity;
}

// Returns true if the level has a free place, or holds a candidate of lower priority than this.
static inline bool sweep_levels_accepts(const SweepLevels *levels, uint32_t level,
                                        int32_t priority) {
    return levels->count[level] < levels->capacity ||
           priority > sweep_key_priority(sweep_levels_keys(levels, level)[0]);
}

// Adds a candidate that the level accepts. In a full level it takes the place of the worst.
static inline void sweep_levels_add(SweepLevels *levels, uint32_t level,
                                    const SweepCandidate *candidate) {
    assert(sweep_levels_accepts(levels, level, candidate->priority));
    SweepKey *heap = sweep_levels_keys(levels, level);
    const uint32_t count = levels->count[level];
    const uint32_t capacity = levels->capacity;
    const uint32_t index = count < capacity ? count : sweep_key_index(heap[0]);
    sweep_levels_candidates(levels, level)[index] = *candidate;
    const SweepKey key = sweep_key(candidate->priority, index);
    levels->count[level] = (uint32_t)top_k_add(SWEEP_KEY_ORDER, heap, count, capacity, &key);
}

// Returns one of the candidates that were last chosen. Rank 0 is the best.
static inline const SweepCandidate *sweep_levels_chosen(const SweepLevels *levels, uint32_t level,
                                                        uint32_t rank) {
    assert(rank < levels->width);
    return &sweep_levels_candidates(levels, level)[sweep_key_index(levels->chosen[rank])];
}

#endif
