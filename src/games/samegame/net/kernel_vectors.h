// The net's arithmetic, on the widest vectors that the instruction set has. This file is part of
// kernel.c. A unit is the 16-bit output of a neuron, and a total is its 32-bit weighted sum.
#ifndef HP_GAMES_SAMEGAME_NET_KERNEL_VECTORS_H
#define HP_GAMES_SAMEGAME_NET_KERNEL_VECTORS_H

#include <stdint.h>
#include <string.h>

#if defined(__AVX512VNNI__)
#define VECTOR_BYTES 64
#define X86(operation) _mm512_##operation
#define X86_VECTOR __m512i
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define X86(operation) _mm256_##operation
#define X86_VECTOR __m256i
#elif defined(__SSE2__) // Every x86-64 has it, so the portable build may use it.
#define VECTOR_BYTES 16
#define X86(operation) _mm_##operation
#define X86_VECTOR __m128i
#else
#define VECTOR_BYTES 16
#endif

#ifdef X86
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// These two are unsigned, so that a sum that overflows wraps in the same way everywhere.
typedef uint16_t UnitVector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t TotalVector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int16_t SignedUnitVector __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t SignedTotalVector __attribute__((vector_size(VECTOR_BYTES)));

enum { UNITS_PER_VECTOR = VECTOR_BYTES / 2, TOTALS_PER_VECTOR = VECTOR_BYTES / 4 };

// Reads the units as signed and brings them into the range from 0 to `ceiling`.
static inline UnitVector units_clip(UnitVector units, uint16_t ceiling) {
    const UnitVector top = (UnitVector){0} + ceiling;
#ifdef X86
    return (UnitVector)X86(min_epi16)(X86(max_epi16)((X86_VECTOR)units, (X86_VECTOR){0}),
                                      (X86_VECTOR)top);
#elif defined(__wasm_simd128__)
    return (UnitVector)wasm_i16x8_min(wasm_i16x8_max((v128_t)units, (v128_t){0}), (v128_t)top);
#else
    units &= (UnitVector)((SignedUnitVector)units > 0);
    const UnitVector over = (UnitVector)(units > top);
    return (over & top) | (~over & units);
#endif
}

// Adds units that lie between 0 and INT16_MAX. A larger sum becomes INT16_MAX.
static inline UnitVector units_add_saturating(UnitVector a, UnitVector b) {
#ifdef X86
    return (UnitVector)X86(adds_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
#elif defined(__wasm_simd128__)
    return (UnitVector)wasm_i16x8_add_sat((v128_t)a, (v128_t)b);
#else
    const UnitVector sum = a + b;
    return (sum | (UnitVector)((SignedUnitVector)sum >> 15)) & INT16_MAX;
#endif
}

// Reads each lane of `a` and `b` as a pair of signed 16-bit numbers, and adds their dot product to
// that lane of `totals`.
static inline TotalVector totals_add_products(TotalVector totals, TotalVector a, TotalVector b) {
#if defined(__AVX512VNNI__)
    // With the intrinsic, gcc 12 copies the total between registers and has a third of the speed.
    __asm__("vpdpwssd %2, %1, %0" : "+v"(totals) : "v"(a), "v"(b));
    return totals;
#elif defined(X86)
    return totals + (TotalVector)X86(madd_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
#elif defined(__wasm_simd128__)
    return totals + (TotalVector)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    const SignedTotalVector low =
        ((SignedTotalVector)(a << 16) >> 16) * ((SignedTotalVector)(b << 16) >> 16);
    const SignedTotalVector high = ((SignedTotalVector)a >> 16) * ((SignedTotalVector)b >> 16);
    return totals + (TotalVector)low + (TotalVector)high;
#endif
}

#endif
