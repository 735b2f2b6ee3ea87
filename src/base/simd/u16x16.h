// SIMD vectors of sixteen 16-bit lanes. The compiler's vector operators (+, &, >> and so on) do
// most of the work. The functions here are the steps that those operators lack or compile badly.
//
// Some functions are written once for each instruction set, and the compiler's flags choose among
// them. So include this header only from a kernel, which is a file that the build compiles once for
// each instruction set. u16x16_portable.h says what each of those functions does.
//
// The same 256 bits can be cast to four 64-bit lanes:
//
//     U16x16  | 0  1  2  3 | 4  5  6  7 | 8  9 10 11 | 12 13 14 15 |
//     U64x4   |     0      |     1      |     2      |      3      |
//
// Within a 64-bit lane, the 16-bit lane with the lowest number has the lowest bits.
#ifndef HP_BASE_SIMD_U16X16_H
#define HP_BASE_SIMD_U16X16_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint16_t U16x16 __attribute__((vector_size(32)));
typedef int16_t I16x16 __attribute__((vector_size(32)));
typedef uint64_t U64x4 __attribute__((vector_size(32)));

enum { LANE_COUNT = 16 };

// Each lane of this vector holds its own number.
static const U16x16 LANE_INDEX = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// Returns a vector with this value in every lane.
static inline U16x16 u16x16_all(unsigned value) {
    return (U16x16){0} + (uint16_t)value;
}

// Reads sixteen numbers, which need not be aligned.
static inline U16x16 u16x16_load(const uint16_t *from) {
    U16x16 lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

// Writes sixteen numbers, which need not be aligned.
static inline void u16x16_store(uint16_t *to, U16x16 lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

// Returns all ones in each lane whose top bit is set, and zero in the others. Applied to a - b, it
// marks the lanes where a < b, as long as both are below 2^15.
static inline U16x16 u16x16_negative(U16x16 lanes) {
    return (U16x16)((I16x16)lanes >> 15);
}

// Returns the bits of `then` where `where` has ones, and the bits of `otherwise` elsewhere.
static inline U16x16 u16x16_select(U16x16 where, U16x16 then, U16x16 otherwise) {
    return (where & then) | (~where & otherwise);
}

// Returns the sum of the four lanes.
static inline uint64_t u64x4_sum(U64x4 quads) {
    return quads[0] + quads[1] + quads[2] + quads[3];
}

#ifdef __AVX2__
#include "base/simd/u16x16_x86.h"
#else
#include "base/simd/u16x16_portable.h"
#endif

#endif
