#include "text/numerals.h"

#include <string.h>

enum { MAX_EXPONENT = 9999 };

// The parts of a number, such as -12.50e3.
typedef struct {
    bool is_negative, has_comma;
    Span whole, fraction;
    int64_t exponent;
} Numeral;

static bool take_prefix(Span *rest, const char *prefix) {
    const bool is_there = span_starts_with(*rest, prefix);
    if (is_there)
        *rest = span_after(*rest, strlen(prefix));
    return is_there;
}

// Returns true if the sign is a minus, which word processors turn into U+2212 or a dash.
static bool take_sign(Span *rest) {
    return !take_prefix(rest, "+") &&
           (take_prefix(rest, "-") || take_prefix(rest, "\u2212") || take_prefix(rest, "\u2013"));
}

static bool has_three_digits(Span text) {
    return text.length >= 3 && is_digit(text.start[0]) && is_digit(text.start[1]) &&
           is_digit(text.start[2]);
}

// Takes the digits, with any _ or ' that stands between them and before three more.
static Span take_digits(Span *rest) {
    Span digits = {rest->start, 0};
    for (; digits.length < rest->length; digits.length++) {
        const char c = rest->start[digits.length];
        if (!is_digit(c) && !((c == '_' || c == '\'') && digits.length > 0 &&
                              has_three_digits(span_after(*rest, digits.length + 1))))
            break;
    }
    *rest = span_after(*rest, digits.length);
    return digits;
}

static bool parse(Span word, Numeral *numeral) {
    *numeral = (Numeral){.is_negative = take_sign(&word)};
    numeral->whole = take_digits(&word);
    numeral->has_comma = take_prefix(&word, ",");
    if (numeral->has_comma || take_prefix(&word, "."))
        numeral->fraction = take_digits(&word);
    if (numeral->whole.length + numeral->fraction.length == 0)
        return false;
    if (!take_prefix(&word, "e"))
        return word.length == 0;
    const int64_t sign = take_sign(&word) ? -1 : 1;
    const bool has_exponent = span_to_number(word, 0, MAX_EXPONENT, &numeral->exponent);
    numeral->exponent *= sign;
    return has_exponent;
}

bool numeral_is_valid(Span word) {
    return parse(word, &(Numeral){0});
}

// The value of the digits so far is `digits` times ten to the power `zeros`. Zeros are held back,
// so that those of "3.000000000000000000000" cannot overflow.
typedef struct {
    int64_t digits, zeros;
} Mantissa;

static bool multiply_by_zeros(Mantissa *mantissa) {
    for (; mantissa->zeros > 0 && mantissa->digits != 0; mantissa->zeros--)
        if (__builtin_mul_overflow(mantissa->digits, 10, &mantissa->digits))
            return false;
    mantissa->zeros = 0;
    return true;
}

static bool add_digits(Mantissa *mantissa, Span digits) {
    for (size_t i = 0; i < digits.length; i++) {
        const char c = digits.start[i];
        mantissa->zeros += is_digit(c);
        if (is_digit(c) && c != '0' &&
            (!multiply_by_zeros(mantissa) ||
             __builtin_add_overflow(mantissa->digits, c - '0', &mantissa->digits)))
            return false;
    }
    return true;
}

static bool convert(Span word, int64_t *number) {
    Numeral numeral;
    Mantissa mantissa = {0};
    if (!parse(word, &numeral) || !add_digits(&mantissa, numeral.whole) ||
        !add_digits(&mantissa, numeral.fraction))
        return false;
    if (numeral.has_comma && numeral.fraction.length == 3 && mantissa.digits != 0)
        return false; // "1,000" is a thousand more often than it is 1.
    mantissa.zeros += numeral.exponent - (int64_t)numeral.fraction.length;
    if ((mantissa.zeros < 0 && mantissa.digits != 0) || !multiply_by_zeros(&mantissa))
        return false;
    *number = numeral.is_negative ? -mantissa.digits : mantissa.digits;
    return true;
}

bool numeral_to_whole(Span word, int64_t *number) {
    // Nearly every number is plain digits, and large files are read faster if those come first.
    const size_t is_negative = word.length > 0 && word.start[0] == '-';
    uint64_t magnitude = 0;
    if (!span_to_unsigned(span_after(word, is_negative), &magnitude) || magnitude > INT64_MAX)
        return convert(word, number);
    *number = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}
