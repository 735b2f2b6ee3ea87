#include "format/layout/cut/exponents.h"

#include <inttypes.h>

#include "text/numerals.h"

static bool is_part_of_number(char c) {
    return is_digit(c) || is_letter(c) || c == '.' || c == '+';
}

bool write_out_exponents(Span text, Text *plain) {
    if (!span_contains(text, '+'))
        return false;
    Span unwritten = text;
    for (Span rest = text, word; (word = span_take_token(&rest, is_part_of_number)).length > 0;) {
        int64_t number = 0;
        if (!span_contains(span_after(word, 1), '+') || !numeral_to_whole(word, &number))
            continue;
        text_add_span(plain, (Span){unwritten.start, (size_t)(word.start - unwritten.start)});
        text_printf(plain, "%" PRId64, number);
        unwritten = rest;
    }
    if (unwritten.length == text.length)
        return false;
    text_add_span(plain, unwritten);
    return true;
}
