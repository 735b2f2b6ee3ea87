// Random numbers from SplitMix64 (Steele, Lea and Flood): a counter whose bits are mixed. A seed
// must give the same numbers on every machine and in every version, because generated boards and
// random refills depend on them.
#ifndef HP_BASE_RANDOM_H
#define HP_BASE_RANDOM_H

#include <stdint.h>

// The counter grows by this for each number. It is 2^64 divided by the golden ratio.
#define RANDOM_STEP 0x9E3779B97F4A7C15U

typedef struct {
    uint64_t state;
} Random;

// Scrambles 64 bits so that each affects all the others. Different inputs give different results.
static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// Returns the generator for one numbered stream of a seed. The streams of a seed are independent,
// so each thread, or each generated board, can have its own.
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){.state = random_mix(random_mix(seed) + stream)};
}

// Returns the next 64 random bits.
static inline uint64_t random_next(Random *random) {
    random->state += RANDOM_STEP;
    return random_mix(random->state);
}

// Returns a number from 0 to bound - 1. For a bound of 0 or 1 it returns 0, and draws nothing from
// the generator. Taking a remainder favours some numbers, but by less than one part in 2^32.
static inline uint32_t random_below(Random *random, uint32_t bound) {
    return bound > 1 ? (uint32_t)(random_next(random) % bound) : 0;
}

// Returns a number from `low` to `high`, both included. If `high` is one less than `low`, it
// returns `low`.
static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)random_below(random, (uint32_t)(high - low + 1));
}

#endif
