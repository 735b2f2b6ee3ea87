// The functions of u16x16.h for AVX2 and AVX-512. u16x16_portable.h says what each one does.
// Include u16x16.h, and not this file.
#ifndef HP_BASE_SIMD_U16X16_X86_H
#define HP_BASE_SIMD_U16X16_X86_H

#include <immintrin.h>

static inline bool u16x16_any(U16x16 lanes) {
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
}

// AVX2 shifts bytes only within each 128-bit half of a vector. So these two functions first build
// `straddle`, which holds the neighbour of each half, and shift the missing lane in from there.
static inline U16x16 u16x16_from_next(U16x16 lanes, U16x16 after) {
    const __m256i straddle = _mm256_permute2x128_si256((__m256i)lanes, (__m256i)after, 0x21);
    return (U16x16)_mm256_alignr_epi8(straddle, (__m256i)lanes, 2);
}

static inline U16x16 u16x16_from_previous(U16x16 before, U16x16 lanes) {
    const __m256i straddle = _mm256_permute2x128_si256((__m256i)before, (__m256i)lanes, 0x21);
    return (U16x16)_mm256_alignr_epi8((__m256i)lanes, straddle, 14);
}

static inline U16x16 u16x16_multiply_high(U16x16 a, U16x16 b) {
    return (U16x16)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

static inline U16x16 u16x16_clamp(U16x16 lanes, unsigned high) {
    const __m256i raised = _mm256_max_epi16((__m256i)lanes, _mm256_setzero_si256());
    return (U16x16)_mm256_min_epi16(raised, (__m256i)u16x16_all(high));
}

static inline void simd_clear_upper_halves(void) {
    _mm256_zeroupper();
}

static inline unsigned bits_extract(unsigned word, unsigned keep) {
    return _pext_u32(word, keep);
}

#ifdef __AVX512BITALG__

static inline unsigned u16x16_nonzero(U16x16 lanes) {
    return _mm256_test_epi16_mask((__m256i)lanes, (__m256i)lanes);
}

static inline U16x16 u16x16_popcount(U16x16 lanes) {
    return (U16x16)_mm256_popcnt_epi16((__m256i)lanes);
}

static inline U64x4 u64x4_popcount(U16x16 lanes) {
    return (U64x4)_mm256_popcnt_epi64((__m256i)lanes);
}

static inline U16x16 u16x16_power_of_two(U16x16 exponent) {
    return (U16x16)_mm256_sllv_epi16((__m256i)u16x16_all(1), (__m256i)exponent);
}

#else

static inline unsigned u16x16_nonzero(U16x16 lanes) {
    const __m256i zero = (__m256i)(lanes == 0);
    const __m128i bytes =
        _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1));
    return (unsigned)_mm_movemask_epi8(bytes) ^ 0xFFFF;
}

// Replaces each byte of `indices`, which must be from 0 to 15, by that byte of the table.
static inline __m256i bytes_look_up(__m128i table, U16x16 indices) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), (__m256i)indices);
}

// Returns the number of set bits in each byte, by looking up its two halves.
static inline __m256i bytes_popcount(U16x16 lanes) {
    const __m128i in_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return _mm256_add_epi8(bytes_look_up(in_nibble, lanes & 0x0F0F),
                           bytes_look_up(in_nibble, lanes >> 4 & 0x0F0F));
}

static inline U16x16 u16x16_popcount(U16x16 lanes) {
    return (U16x16)_mm256_maddubs_epi16(bytes_popcount(lanes), _mm256_set1_epi8(1));
}

static inline U64x4 u64x4_popcount(U16x16 lanes) {
    return (U64x4)_mm256_sad_epu8(bytes_popcount(lanes), _mm256_setzero_si256());
}

static inline U16x16 u16x16_power_of_two(U16x16 exponent) {
    const __m128i powers = _mm_setr_epi8(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
    // The low byte of a lane looks up the exponent, and the high byte looks up the exponent with
    // its 8 bit flipped. So exactly one of them falls in the first half of the table.
    return (U16x16)bytes_look_up(powers, exponent | (exponent ^ 8) << 8);
}

#endif
#endif
