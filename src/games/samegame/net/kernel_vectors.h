// The net's units in the widest vectors that the instruction set has. Part of kernel.c.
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
#elif defined(__SSE2__) // every x86-64 has it, so the portable build may use it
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

// Unsigned, so that a sum that overflows wraps in the same way everywhere.
typedef uint16_t Units __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef uint32_t Totals __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int16_t SignedUnits __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t SignedTotals __attribute__((vector_size(VECTOR_BYTES)));

enum { UNITS_PER_VECTOR = VECTOR_BYTES / 2, TOTALS_PER_VECTOR = VECTOR_BYTES / 4 };

// Reads the units as signed and brings them into the range from 0 to `ceiling`.
static inline Units units_clip(Units units, uint16_t ceiling) {
    const Units top = (Units){0} + ceiling;
#ifdef X86
    return (Units)X86(min_epi16)(X86(max_epi16)((X86_VECTOR)units, (X86_VECTOR){0}),
                                 (X86_VECTOR)top);
#elif defined(__wasm_simd128__)
    return (Units)wasm_i16x8_min(wasm_i16x8_max((v128_t)units, (v128_t){0}), (v128_t)top);
#else
    units &= (Units)((SignedUnits)units > 0);
    const Units over = (Units)(units > top);
    return (over & top) | (~over & units);
#endif
}

// For units from 0 to INT16_MAX; the sum stops there too.
static inline Units units_add_saturating(Units a, Units b) {
#ifdef X86
    return (Units)X86(adds_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
#elif defined(__wasm_simd128__)
    return (Units)wasm_i16x8_add_sat((v128_t)a, (v128_t)b);
#else
    const Units sum = a + b;
    return (sum | (Units)((SignedUnits)sum >> 15)) & INT16_MAX;
#endif
}

// Each lane of `a` and `b` is a pair of signed 16-bit numbers; adds the two products.
static inline Totals totals_add_products(Totals totals, Totals a, Totals b) {
#if defined(__AVX512VNNI__)
    // gcc 12 copies the total between registers around the intrinsic, at a third of the speed.
    __asm__("vpdpwssd %2, %1, %0" : "+v"(totals) : "v"(a), "v"(b));
    return totals;
#elif defined(X86)
    return totals + (Totals)X86(madd_epi16)((X86_VECTOR)a, (X86_VECTOR)b);
#elif defined(__wasm_simd128__)
    return totals + (Totals)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    const SignedTotals low = ((SignedTotals)(a << 16) >> 16) * ((SignedTotals)(b << 16) >> 16);
    const SignedTotals high = ((SignedTotals)a >> 16) * ((SignedTotals)b >> 16);
    return totals + (Totals)low + (Totals)high;
#endif
}

#endif
