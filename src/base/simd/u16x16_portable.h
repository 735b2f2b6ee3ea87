// The part of lanes.h for any processor, which also defines what the x86 part must do.
#ifndef HP_BASE_SIMD_U16X16_PORTABLE_H
#define HP_BASE_SIMD_U16X16_PORTABLE_H

static inline bool lanes_any(Lanes lanes) {
    const Quads quads = (Quads)lanes;
    return (quads[0] | quads[1] | quads[2] | quads[3]) != 0;
}

// Bit i is set if lane i is not zero.
static inline unsigned lanes_nonzero(Lanes lanes) {
    const Quads flags = (Quads)((lanes | -lanes) >> 15);
    unsigned bits = 0;
    // The product gathers the four flags of a word in its top four bits.
    for (int quad = 0; quad < 4; quad++)
        bits |= (unsigned)(flags[quad] * 0x1000200040008000U >> 60) << 4 * quad;
    return bits;
}

// Lane i gets lane i + 1; the last gets the first of `after`.
static inline Lanes lanes_from_next(Lanes lanes, Lanes after) {
    const Quads quads = (Quads)lanes;
    return (Lanes)(quads >> 16 | (Quads){quads[1], quads[2], quads[3], ((Quads)after)[0]} << 48);
}

// Lane i gets lane i - 1; the first gets the last of `before`.
static inline Lanes lanes_from_previous(Lanes before, Lanes lanes) {
    const Quads quads = (Quads)lanes;
    return (Lanes)(quads << 16 | (Quads){((Quads)before)[3], quads[0], quads[1], quads[2]} >> 48);
}

static inline Lanes lanes_popcount(Lanes lanes) {
    lanes -= lanes >> 1 & 0x5555;
    lanes = (lanes & 0x3333) + (lanes >> 2 & 0x3333);
    lanes = (lanes + (lanes >> 4)) & 0x0F0F;
    return (lanes + (lanes >> 8)) & 0xFF;
}

static inline Quads quads_popcount(Lanes lanes) {
    Quads sums = (Quads)lanes_popcount(lanes);
    sums += sums >> 32;
    return (sums + (sums >> 16)) & 0xFFFF;
}

// The top half of each product.
static inline Lanes lanes_multiply_high(Lanes a, Lanes b) {
    Lanes high = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++)
        high[lane] = (uint16_t)((uint32_t)a[lane] * b[lane] >> 16);
    return high;
}

// For exponents from 0 to 15.
static inline Lanes lanes_power_of_two(Lanes exponent) {
    return (1 + (exponent & 1)) * (1 + 3 * (exponent >> 1 & 1)) * (1 + 15 * (exponent >> 2 & 1)) *
           (1 + 255 * (exponent >> 3 & 1));
}

// Small signed values, brought into the range from 0 to `high`.
static inline Lanes lanes_clamp(Lanes lanes, unsigned high) {
    const Lanes excess = (lanes & ~lanes_negative(lanes)) - lanes_all(high);
    return (excess & lanes_negative(excess)) + lanes_all(high);
}

// Call it last in a kernel function that ends with a call of scalar code. There gcc 12 leaves the
// wide registers dirty, and the SSE code outside the kernel then stalls.
static inline void lanes_release(void) {}

// The bits of `word` that `keep` marks, closed up towards bit 0.
static inline unsigned bits_extract(unsigned word, unsigned keep) {
    unsigned kept = 0;
    for (unsigned to = 1; keep != 0; keep &= keep - 1, to <<= 1)
        kept |= (word & keep & -keep) != 0 ? to : 0;
    return kept;
}

#endif
