#include "problems/labels.h"

#include <inttypes.h>
#include <string.h>

#include "text/numerals.h"

// Takes an escape such as \u00E9, and returns its code. Returns 0 if the text starts with none.
static uint32_t take_code(Span *rest) {
    static const char DIGITS[] = "0123456789abcdef";
    enum { LENGTH = 6 };
    if (rest->length < LENGTH || !span_starts_with(*rest, "\\u"))
        return 0;
    uint32_t code = 0;
    for (size_t i = 2; i < LENGTH; i++) {
        const char *digit = memchr(DIGITS, to_lower(rest->start[i]), sizeof DIGITS - 1);
        if (!digit)
            return 0;
        code = code << 4 | (uint32_t)(digit - DIGITS);
    }
    *rest = span_after(*rest, code > 0 ? LENGTH : 0);
    return code;
}

// Takes one character of a quoted name. If it is an escape, the result lies in `utf8`.
static Span take_escaped_character(Span *rest, char utf8[4]) {
    uint32_t code = take_code(rest);
    if (code >= 0xD800 && code < 0xDC00) // JSON writes a character above U+FFFF in two halves.
        code = 0x10000 + ((code & 0x3FF) << 10 | (take_code(rest) & 0x3FF));
    if (code == 0) {
        const bool is_escape =
            rest->length > 1 && rest->start[0] == '\\' && strchr("\"'\\/", rest->start[1]);
        *rest = span_after(*rest, is_escape || span_starts_with(*rest, "\"\""));
        return span_take_character(rest);
    }
    static const unsigned FIRST_BITS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        utf8[i] = (char)(0x80 | (code & 0x3F));
    utf8[0] = (char)(FIRST_BITS[length] | code);
    return (Span){utf8, length};
}

bool label_read(Token token, Text *label, hp_error *error) {
    label->length = 0;
    bool needs_space = false;
    for (Span rest = token.text; rest.length > 0;) {
        char utf8[4];
        const Span character =
            token.is_quoted ? take_escaped_character(&rest, utf8) : span_take_character(&rest);
        if (span_blank_length(character) > 0) {
            needs_space = label->length > 0;
            continue;
        }
        if (span_printable_character(character) == 0)
            return fail_input(error, token.line, "found %s; expected a name in UTF-8",
                              quote(token.text).text);
        text_repeat(label, ' ', needs_space);
        text_add_span(label, character);
        needs_space = false;
    }
    int64_t number = 0;
    if (!label->failed && numeral_to_whole(text_span(label), &number)) {
        label->length = 0;
        text_printf(label, "%" PRId64, number);
    }
    return !label->failed || fail_memory(error, label->memory);
}

static bool needs_quotes(Span label) {
    for (size_t i = 0; i < label.length; i++)
        if (!is_letter(label.start[i]) && !is_digit(label.start[i]) && label.start[i] != '_')
            return true;
    return false;
}

void label_write(Span label, Text *text) {
    const bool is_quoted = needs_quotes(label);
    text_repeat(text, '"', is_quoted);
    for (size_t i = 0; i < label.length; i++) {
        if (strchr("\"\\/", label.start[i]))
            text_printf(text, "\\u%04X", (unsigned)label.start[i]);
        else
            text_repeat(text, label.start[i], 1);
    }
    text_repeat(text, '"', is_quoted);
}

ShownLabel label_shown(const NameSet *labels, int64_t vertex) {
    enum { MOST_BYTES = 30 };
    ShownLabel shown;
    Text text = text_in_buffer(shown.text, sizeof shown.text);
    if (labels->count == 0)
        text_printf(&text, "%" PRId64, vertex);
    else
        for (Span rest = name_set_get(labels, vertex); rest.length > 0 && text.length < MOST_BYTES;)
            text_add_span(&text, span_take_character(&rest));
    return shown;
}
