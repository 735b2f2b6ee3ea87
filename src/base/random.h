// SplitMix64 (Steele, Lea and Flood). A seed gives the same numbers on every machine and in every
// version: generated boards depend on it.
#ifndef HP_BASE_RANDOM_H
#define HP_BASE_RANDOM_H

#include <stdint.h>

#define RANDOM_STEP 0x9E3779B97F4A7C15U

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// Streams of one seed are independent: one for each thread, or for each generated board.
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){random_mix(random_mix(seed) + stream)};
}

static inline uint64_t random_next(Random *random) {
    random->state += RANDOM_STEP;
    return random_mix(random->state);
}

// From 0 to bound - 1. The bias of the remainder is below 2^-32.
static inline uint32_t random_below(Random *random, uint32_t bound) {
    return bound > 1 ? (uint32_t)(random_next(random) % bound) : 0;
}

static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)random_below(random, (uint32_t)(high - low + 1));
}

#endif
