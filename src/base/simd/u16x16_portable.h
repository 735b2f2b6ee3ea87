// The functions of u16x16.h for any processor. The versions in u16x16_x86.h must give the same
// results. Include u16x16.h, and not this file.
#ifndef HP_BASE_SIMD_U16X16_PORTABLE_H
#define HP_BASE_SIMD_U16X16_PORTABLE_H

// Returns true if some lane is not zero.
static inline bool u16x16_any(U16x16 lanes) {
    const U64x4 quads = (U64x4)lanes;
    return (quads[0] | quads[1] | quads[2] | quads[3]) != 0;
}

// Returns a mask in which bit i is set if lane i is not zero.
static inline unsigned u16x16_nonzero(U16x16 lanes) {
    // Unless a number is zero, either it or its negative has the top bit set.
    const U64x4 flags = (U64x4)((lanes | -lanes) >> 15);
    unsigned bits = 0;
    // The multiplication moves the flags at bits 0, 16, 32 and 48 to bits 60, 61, 62 and 63.
    for (int quad = 0; quad < 4; quad++)
        bits |= (unsigned)(flags[quad] * 0x1000200040008000U >> 60) << 4 * quad;
    return bits;
}

// Returns a vector whose lane i is lane i + 1 of `lanes`. Its last lane is the first of `after`.
static inline U16x16 u16x16_from_next(U16x16 lanes, U16x16 after) {
    const U64x4 quads = (U64x4)lanes;
    return (U16x16)(quads >> 16 | (U64x4){quads[1], quads[2], quads[3], ((U64x4)after)[0]} << 48);
}

// Returns a vector whose lane i is lane i - 1 of `lanes`. Its first lane is the last of `before`.
static inline U16x16 u16x16_from_previous(U16x16 before, U16x16 lanes) {
    const U64x4 quads = (U64x4)lanes;
    return (U16x16)(quads << 16 | (U64x4){((U64x4)before)[3], quads[0], quads[1], quads[2]} >> 48);
}

// Returns the number of set bits in each 16-bit lane. It sums the bits in pairs, then in fours,
// and so on.
static inline U16x16 u16x16_popcount(U16x16 lanes) {
    lanes -= lanes >> 1 & 0x5555;
    lanes = (lanes & 0x3333) + (lanes >> 2 & 0x3333);
    lanes = (lanes + (lanes >> 4)) & 0x0F0F;
    return (lanes + (lanes >> 8)) & 0xFF;
}

// Returns the number of set bits in each 64-bit lane.
static inline U64x4 u64x4_popcount(U16x16 lanes) {
    U64x4 sums = (U64x4)u16x16_popcount(lanes);
    sums += sums >> 32;
    return (sums + (sums >> 16)) & 0xFFFF;
}

// Multiplies lane by lane, and returns the top 16 bits of each 32-bit product.
static inline U16x16 u16x16_multiply_high(U16x16 a, U16x16 b) {
    U16x16 high = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++)
        high[lane] = (uint16_t)((uint32_t)a[lane] * b[lane] >> 16);
    return high;
}

// Returns 2 to the power of each lane, which must be from 0 to 15. The four bits of an exponent
// stand for the factors 2, 4, 16 and 256.
static inline U16x16 u16x16_power_of_two(U16x16 exponent) {
    return (1 + (exponent & 1)) * (1 + 3 * (exponent >> 1 & 1)) * (1 + 15 * (exponent >> 2 & 1)) *
           (1 + 255 * (exponent >> 3 & 1));
}

// Reads each lane as a signed number, and clamps it to the range from 0 to `high`, which must be
// below 2^15.
static inline U16x16 u16x16_clamp(U16x16 lanes, unsigned high) {
    const U16x16 excess = (lanes & ~u16x16_negative(lanes)) - u16x16_all(high);
    return (excess & u16x16_negative(excess)) + u16x16_all(high);
}

// Clears the upper halves of the vector registers on x86, and does nothing elsewhere. Call it last
// in a kernel function that would otherwise end with a call of scalar code. In such a function
// gcc 12 does not clear them, and the SSE code outside the kernel then stalls.
static inline void simd_clear_upper_halves(void) {}

// Returns the bits of `word` that `keep` marks, moved together towards bit 0, as x86's PEXT does.
// In binary, the word 1001 with the mask 1010 gives 10.
static inline unsigned bits_extract(unsigned word, unsigned keep) {
    unsigned kept = 0;
    for (unsigned to = 1; keep != 0; keep &= keep - 1, to <<= 1)
        kept |= (word & keep & -keep) != 0 ? to : 0;
    return kept;
}

#endif
