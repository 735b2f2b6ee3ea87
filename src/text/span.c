#include "text/span.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_after(Span span, size_t skipped) {
    assert(skipped <= span.length);
    // An empty span may start at NULL, and C does not allow even 0 to be added to that.
    return skipped == 0 ? span : (Span){span.start + skipped, span.length - skipped};
}

size_t span_wide_blank_length(Span span) {
    // These are the no-break space, the byte order mark, and the spaces of typography.
    static const char *const WIDE_BLANKS[] = {"\u00A0", "\uFEFF", "\u2002", "\u2003", "\u2007",
                                              "\u2009", "\u200B", "\u202F", "\u3000"};
    for (size_t i = 0; i < COUNT_OF(WIDE_BLANKS); i++)
        if (span_starts_with(span, WIDE_BLANKS[i]))
            return strlen(WIDE_BLANKS[i]);
    return 0;
}

static Span trim_start(Span span) {
    for (size_t length; (length = span_blank_length(span)) > 0;)
        span = span_after(span, length);
    return span;
}

Span span_trim(Span span) {
    span = trim_start(span);
    while (span.length > 0) {
        size_t last = span.length - 1;
        // In UTF-8, every byte of a character but the first has the form 10xxxxxx.
        while (last > 0 && ((unsigned char)span.start[last] & 0xC0) == 0x80)
            last--;
        if (span_blank_length(span_after(span, last)) != span.length - last)
            break;
        span.length = last;
    }
    return span;
}

bool span_equal(Span a, Span b) {
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (to_lower(a.start[i]) != to_lower(b.start[i]))
            return false;
    return true;
}

bool span_is(Span span, const char *text) {
    return span_equal(span, span_of(text));
}

bool span_starts_with(Span span, const char *prefix) {
    const size_t length = strlen(prefix);
    return span.length >= length && span_is((Span){span.start, length}, prefix);
}

bool span_ends_with(Span span, const char *suffix) {
    const size_t length = strlen(suffix);
    return span.length >= length && span_is(span_after(span, span.length - length), suffix);
}

bool span_is_among(Span span, const char *words) {
    Span rest = span_of(words);
    for (Span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest))
        if (span_equal(span, word))
            return true;
    return false;
}

bool span_is_made_of(Span span, const char *characters) {
    for (size_t i = 0; i < span.length; i++) {
        const char *match = characters;
        while (*match && to_lower(*match) != to_lower(span.start[i]))
            match++;
        if (!*match)
            return false;
    }
    return true;
}

bool span_contains(Span span, char c) {
    return span.length > 0 && memchr(span.start, c, span.length) != NULL;
}

Span span_take_word(Span *rest) {
    *rest = trim_start(*rest);
    Span word = {rest->start, 0};
    while (word.length < rest->length && span_blank_length(span_after(*rest, word.length)) == 0)
        word.length++;
    *rest = span_after(*rest, word.length);
    return word;
}

Span span_take_token(Span *rest, bool (*belongs)(char)) {
    while (rest->length > 0 && !belongs(rest->start[0]))
        *rest = span_after(*rest, 1);
    Span token = {rest->start, 0};
    while (token.length < rest->length && belongs(rest->start[token.length]))
        token.length++;
    *rest = span_after(*rest, token.length);
    return token;
}

Span span_take_until(Span *rest, char separator) {
    const char *end = rest->length > 0 ? memchr(rest->start, separator, rest->length) : NULL;
    const Span taken = {rest->start, end ? (size_t)(end - rest->start) : rest->length};
    *rest = span_after(*rest, taken.length + (end != NULL));
    return taken;
}

Span span_take_character(Span *rest) {
    static const char VARIATION_SELECTOR[] = "\xEF\xB8\x8F";
    Span taken = {rest->start, rest->length ? max_size(1, span_printable_character(*rest)) : 0};
    if (taken.length > 1 && span_starts_with(span_after(*rest, taken.length), VARIATION_SELECTOR))
        taken.length += strlen(VARIATION_SELECTOR);
    *rest = span_after(*rest, taken.length);
    return taken;
}

bool span_take_number(Span *rest, int64_t *number) {
    Span digits = {rest->start, 0};
    while (digits.length < rest->length && is_digit(rest->start[digits.length]))
        digits.length++;
    *rest = span_after(*rest, digits.length);
    return span_to_number(digits, 0, INT64_MAX, number);
}

size_t span_count_words(Span span) {
    size_t count = 0;
    while (span_take_word(&span).length > 0)
        count++;
    return count;
}

bool span_to_unsigned(Span span, uint64_t *number) {
    *number = 0;
    for (size_t i = 0; i < span.length; i++) {
        if (!is_digit(span.start[i]))
            return false;
        const unsigned digit = (unsigned)(span.start[i] - '0');
        if (__builtin_mul_overflow(*number, 10U, number) ||
            __builtin_add_overflow(*number, digit, number))
            return false;
    }
    return span.length > 0;
}

bool span_to_number(Span span, int64_t low, int64_t high, int64_t *number) {
    const bool negative = low < 0 && span_starts_with(span, "-");
    uint64_t magnitude = 0;
    if (!span_to_unsigned(span_after(span, negative ? 1 : 0), &magnitude) || magnitude > INT64_MAX)
        return false;
    const int64_t value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (value < low || value > high)
        return false;
    *number = value;
    return true;
}

size_t span_printable_character(Span span) {
    assert(span.length > 0);
    const unsigned char *bytes = (const unsigned char *)span.start;
    if (bytes[0] < 0x80)
        return bytes[0] >= ' ' && bytes[0] != 0x7F;
    // The first byte is 110xxxxx, 1110xxxx or 11110xxx, for a character of two, three or four
    // bytes. Each byte after it is 10xxxxxx, and the x bits together are the code point.
    const size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4 || length > span.length)
        return 0;
    uint32_t code = bytes[0] & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    // A code point must be written in its shortest form. Those from 0x80 to 0x9F are control codes.
    const uint32_t least[] = {[2] = 0xA0, [3] = 0x800, [4] = 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

void make_printable(char *string) {
    for (Span rest = span_of(string); rest.length > 0;) {
        const size_t length = span_printable_character(rest);
        if (length == 0)
            string[rest.start - string] = '?';
        rest = span_after(rest, length > 0 ? length : 1);
    }
}

Quoted quote(Span span) {
    // This leaves space for one more character of up to 4 bytes, the ending and the zero byte.
    enum { RESERVED_BYTES = 12 };
    Quoted quoted = {"'"};
    size_t length = 1;
    while (span.length > 0 && length < sizeof quoted.text - RESERVED_BYTES) {
        const size_t printable = span_printable_character(span);
        if (printable > 0)
            memcpy(quoted.text + length, span.start, printable);
        else
            snprintf(quoted.text + length, sizeof "\\xNN", "\\x%02X", (unsigned char)span.start[0]);
        length += printable > 0 ? printable : 4;
        span = span_after(span, printable > 0 ? printable : 1);
    }
    assert(length + sizeof "...'" <= sizeof quoted.text);
    snprintf(quoted.text + length, sizeof "...'", "%s", span.length > 0 ? "...'" : "'");
    return quoted;
}
