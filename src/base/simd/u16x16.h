// Sixteen 16-bit lanes. The compiler's vector operators do most of the work; these are the steps
// that they lack or do badly, once for each instruction set. Include it only from a kernel.
#ifndef HP_BASE_SIMD_U16X16_H
#define HP_BASE_SIMD_U16X16_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint16_t Lanes __attribute__((vector_size(32)));
typedef int16_t SignedLanes __attribute__((vector_size(32)));
typedef uint64_t Quads __attribute__((vector_size(32)));

enum { LANE_COUNT = 16 };

static const Lanes LANE_INDEX = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

static inline Lanes lanes_all(unsigned value) {
    return (Lanes){0} + (uint16_t)value;
}

static inline Lanes lanes_load(const uint16_t *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline void lanes_store(uint16_t *to, Lanes lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

// All ones where the top bit is set. With a subtraction it compares values below 2^15.
static inline Lanes lanes_negative(Lanes lanes) {
    return (Lanes)((SignedLanes)lanes >> 15);
}

static inline Lanes lanes_select(Lanes where, Lanes then, Lanes otherwise) {
    return (where & then) | (~where & otherwise);
}

static inline uint64_t quads_sum(Quads quads) {
    return quads[0] + quads[1] + quads[2] + quads[3];
}

#ifdef __AVX2__
#include "base/simd/u16x16_x86.h"
#else
#include "base/simd/u16x16_portable.h"
#endif

#endif
