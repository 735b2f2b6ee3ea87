// Small arithmetic helpers. All of them give the same bits on every machine, so that a search
// with a seed and a node limit has the same answer everywhere.
#ifndef HP_BASE_NUMERIC_H
#define HP_BASE_NUMERIC_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline int32_t min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

// Returns the number from `low` to `high` that is nearest to `value`, or `low` if `high` is less.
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

// Returns the least multiple of `multiple` that is at least `size`.
static inline size_t round_up(size_t size, size_t multiple) {
    assert(multiple > 0);
    return (size + multiple - 1) / multiple * multiple;
}

// Returns how many characters the number takes in decimal, counting a minus sign.
static inline int32_t digits_of(int32_t number) {
    int32_t digits = 1 + (number < 0);
    for (number /= 10; number != 0; number /= 10)
        digits++;
    return digits;
}

// Returns a + b, or INT64_MAX if that overflows. Neither number may be negative.
static inline int64_t saturating_add(int64_t a, int64_t b) {
    assert(a >= 0 && b >= 0);
    return a > INT64_MAX - b ? INT64_MAX : a + b;
}

// Returns a * b, or INT64_MAX if that overflows.
static inline int64_t saturating_multiply(int64_t a, int64_t b) {
    int64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? INT64_MAX : product;
}

// The C library's exp, log and pow round differently from one system to another. These three use
// only +, -, * and /, whose results IEEE 754 fixes.

// Returns e to the power x. The result is good to six digits for |x| < 30.
double portable_exp(double x);
// Returns the natural logarithm of x, which must be positive.
double portable_log(double x);
// Returns x to the power `exponent`. The base x must be positive.
double portable_pow(double x, double exponent);

#endif
