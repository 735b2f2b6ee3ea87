// A Span is a piece of a text that something else owns. Every parser in the library is written
// with spans, so it copies nothing and needs no zero byte at the end of its input.
#ifndef HP_TEXT_SPAN_H
#define HP_TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *start; // This may be NULL if the length is 0.
    size_t length;
} Span;

// ---- Characters. Unlike those of <ctype.h>, these functions know only ASCII, in any locale.

// Returns true for a space, a tab, a line end, a vertical tab or a form feed.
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

// Returns the length in bytes of a blank beyond ASCII that starts the span, or 0. Pasted text often
// has Unicode's spaces, and `cat` leaves a byte order mark inside a file.
size_t span_wide_blank_length(Span span);

// Does the same for a blank of any kind. The functions below know all those.
static inline size_t span_blank_length(Span span) {
    if (span.length == 0)
        return 0;
    return (unsigned char)span.start[0] < 0x80 ? is_blank(span.start[0])
                                               : span_wide_blank_length(span);
}

// ---- Making spans

// Returns the whole of a C string, without its zero byte.
Span span_of(const char *text);
// Returns the span without its first `skipped` bytes, which it must have.
Span span_after(Span span, size_t skipped);
// Returns the span without the blanks at either end.
Span span_trim(Span span);

// ---- Comparing. All but the last of these ignore letter case.

bool span_equal(Span a, Span b);
bool span_is(Span span, const char *text);
bool span_starts_with(Span span, const char *prefix);
bool span_ends_with(Span span, const char *suffix);
// Returns true if the span is one of `words`, which are separated by blanks, as in "yes true on".
bool span_is_among(Span span, const char *words);
// Returns true if every byte of the span is one of `characters`.
bool span_is_made_of(Span span, const char *characters);
// Returns true if the span holds exactly this byte.
bool span_contains(Span span, char c);

// ---- Parsing. A span_take function removes what it reads from the front of `rest`.

// Skips blanks, and returns the word that follows them. The word is empty if none is left.
Span span_take_word(Span *rest);
// Skips to the next stretch of bytes for which `belongs` is true, and returns it. The result is
// empty if there is none.
Span span_take_token(Span *rest, bool (*belongs)(char));
// Returns the text before the first separator, and removes the separator too. If there is no
// separator, it returns all the text.
Span span_take_until(Span *rest, char separator);
// Returns one UTF-8 character, together with the emoji variation selector (U+FE0F) if one follows
// it. A malformed byte counts as a character. The result is empty if no text is left.
Span span_take_character(Span *rest);
// Reads all the digits at the front as a number. Returns false if there are none, or if the number
// is above INT64_MAX.
bool span_take_number(Span *rest, int64_t *number);

size_t span_count_words(Span span);

// Reads the whole span as a decimal integer from `low` to `high`. Returns false, and leaves
// `number` alone, if the span is anything else.
bool span_to_number(Span span, int64_t low, int64_t high, int64_t *number);
// Reads the whole span as a decimal integer from 0 to UINT64_MAX. Returns false if the span is
// anything else, and then `number` holds nothing of use.
bool span_to_unsigned(Span span, uint64_t *number);

// ---- Showing a user's text

// Returns the length in bytes of the UTF-8 character that starts the span, or 0 if that character
// is malformed or is a control code. The span must not be empty.
size_t span_printable_character(Span span);
// Replaces each byte that is not part of a printable UTF-8 character by '?', in place.
void make_printable(char *string);

typedef struct {
    char text[72];
} Quoted;

// Returns the span in single quotes, fit for a message: a byte that cannot be printed becomes
// \xNN, and a long text is cut with "...". Pass quote(span).text straight to the function that
// formats the message, because the result lasts only to the end of that statement.
Quoted quote(Span span);

#endif
