// Pieces of a text that somebody else owns, and the steps of reading them.
#ifndef HP_TEXT_SPAN_H
#define HP_TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *start;
    size_t length;
} Span;

// Unlike <ctype.h>, these ignore the locale.
static inline bool is_blank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

Span span_of(const char *text);
Span span_after(Span span, size_t skipped);
Span span_trim(Span span);

// Comparisons ignore letter case.
bool span_equal(Span a, Span b);
bool span_is(Span span, const char *text);
bool span_starts_with(Span span, const char *prefix);
// `words` stand between blanks.
bool span_is_among(Span span, const char *words);
bool span_contains(Span span, char c);

// Each takes its result off the front of `rest`.
Span span_take_word(Span *rest); // empty if none is left
Span span_take_until(Span *rest, char separator);
bool span_take_number(Span *rest, int64_t *number); // all the digits there
size_t span_count_words(Span span);

// A whole decimal number from `low` to `high`, and nothing else.
bool span_to_number(Span span, int64_t low, int64_t high, int64_t *number);
// The same for any number of 64 bits.
bool span_to_unsigned(Span span, uint64_t *number);

// The length of the UTF-8 character at the start; 0 if it is malformed or a control code.
size_t span_printable_character(Span span);
// Replaces each byte that is not part of a printable UTF-8 character by '?', in place.
void make_printable(char *string);

// A user's text made safe and short for a message. Use it as quote(span).text.
typedef struct {
    char text[72];
} Quoted;
Quoted quote(Span span);

#endif
