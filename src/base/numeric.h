// Arithmetic that gives the same bits on every machine, which the C library's exp and log do not.
#ifndef HP_BASE_NUMERIC_H
#define HP_BASE_NUMERIC_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline int32_t min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high) {
    return max_i32(low, min_i32(value, high));
}

static inline int64_t min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b) {
    return a > b ? a : b;
}

static inline size_t round_up(size_t size, size_t multiple) {
    return (size + multiple - 1) / multiple * multiple;
}

// With its sign, if it has one.
static inline int32_t digits_of(int32_t number) {
    int32_t digits = 1 + (number < 0);
    while ((number /= 10) != 0)
        digits++;
    return digits;
}

// For numbers that are not negative; they stop at INT64_MAX.
static inline int64_t saturating_add(int64_t a, int64_t b) {
    return a > INT64_MAX - b ? INT64_MAX : a + b;
}

static inline int64_t saturating_multiply(int64_t a, int64_t b) {
    int64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? INT64_MAX : product;
}

// Good to six digits for |x| < 30.
double portable_exp(double x);
// For x > 0.
double portable_log(double x);
double portable_pow(double x, double exponent);

#endif
