#include "problems/formulas/formula_words.h"

#include <string.h>

#include "base/numeric.h"

// A sign comes before any shorter sign that it starts with.
static const struct {
    const char *text;
    FormulaWordKind kind;
} SIGNS[] = {
    {"||", FORMULA_OR},    {"|", FORMULA_OR},      {"∨", FORMULA_OR},     {"\\/", FORMULA_OR},
    {"&&", FORMULA_AND},   {"&", FORMULA_AND},     {"∧", FORMULA_AND},    {"/\\", FORMULA_AND},
    {"->", FORMULA_OTHER}, {"=>", FORMULA_OTHER},  {"!=", FORMULA_OTHER}, {"!", FORMULA_NOT},
    {"~", FORMULA_NOT},    {"¬", FORMULA_NOT},     {"-", FORMULA_NOT},    {"−", FORMULA_NOT},
    {"(", FORMULA_OPEN},   {"[", FORMULA_OPEN},    {"{", FORMULA_OPEN},   {")", FORMULA_CLOSE},
    {"]", FORMULA_CLOSE},  {"}", FORMULA_CLOSE},   {",", FORMULA_COMMA},  {";", FORMULA_COMMA},
    {".", FORMULA_COMMA},  {":=", FORMULA_EQUALS}, {"=", FORMULA_EQUALS}, {":", FORMULA_EQUALS},
};

// Returns the length of the character that starts the text, if a name may hold it, or else 0.
static size_t name_character_length(Span text) {
    if (text.length == 0 || span_blank_length(text) > 0 || span_starts_with(text, "¬"))
        return 0;
    const char first = text.start[0];
    if ((unsigned char)first < 0x80)
        return is_letter(first) || is_digit(first) || first == '_';
    // Unicode's punctuation starts with the bytes E2 80, and its arrows and operators with E2 86 to
    // E2 8B. The subscripts of x₁ lie between them.
    const size_t length = span_printable_character(text);
    const unsigned char second = length == 3 && first == '\xE2' ? (unsigned char)text.start[1] : 0;
    return second == 0x80 || (second >= 0x86 && second <= 0x8B) ? 0 : length;
}

static size_t name_length(Span text) {
    size_t length = 0;
    for (size_t more = 1; more > 0; length += more) {
        const Span rest = span_after(text, length);
        const bool is_hyphen = length > 0 && span_starts_with(rest, "-") &&
                               name_character_length(span_after(rest, 1)) > 0;
        more = is_hyphen ? 1 : name_character_length(rest);
    }
    return length;
}

static FormulaWordKind kind_of_word(Span word) {
    if (is_digit(word.start[0]))
        return FORMULA_NUMBER;
    if (span_is(word, "not"))
        return FORMULA_NOT;
    if (span_is(word, "or"))
        return FORMULA_OR;
    return span_is(word, "and") ? FORMULA_AND : FORMULA_NAME;
}

// Reads the word that starts the text, which is not empty, and returns its length.
static size_t read_word(Span text, FormulaWord *word) {
    size_t length = name_length(text);
    if (length > 0) {
        word->token.text = (Span){text.start, length};
        word->kind = kind_of_word(word->token.text);
        return length;
    }
    Span rest = span_after(text, 1);
    Span line = span_take_until(&rest, '\n');
    if (text.start[0] == '"' && span_contains(line, '"')) {
        word->token.text = span_take_until(&line, '"');
        word->token.is_quoted = true;
        word->kind = FORMULA_NAME;
        return word->token.text.length + 2;
    }
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (span_starts_with(text, SIGNS[i].text)) {
            word->token.text = (Span){text.start, strlen(SIGNS[i].text)};
            word->kind = SIGNS[i].kind;
            return word->token.text.length;
        }
    }
    word->token.text = span_take_character(&text);
    word->kind = FORMULA_OTHER;
    return word->token.text.length;
}

FormulaWord formula_words_take(FormulaWords *words) {
    const FormulaWord taken = words->next;
    FormulaWord next = {.token.line = taken.token.line};
    Span *rest = &words->rest;
    for (bool is_comment = false; rest->length > 0;) {
        const bool ends_line =
            rest->start[0] == '\n' || (rest->start[0] == '\r' && !span_starts_with(*rest, "\r\n"));
        is_comment = (is_comment || rest->start[0] == '#') && !ends_line;
        if (!is_comment && span_blank_length(*rest) == 0)
            break;
        next.token.line += ends_line;
        next.token.gap |= ends_line ? GAP_LINE : GAP_BLANK;
        span_take_character(rest);
    }
    if (rest->length > 0)
        *rest = span_after(*rest, read_word(*rest, &next));
    else
        next.token.line = taken.token.line;
    words->next = next;
    return taken;
}

FormulaWords formula_words_open(Lines lines) {
    FormulaWords words = {.next.token.line = lines.number + 1, .rest = lines.rest};
    formula_words_take(&words);
    return words;
}

void formula_write_name(Span name, Text *text) {
    if (name_length(name) == name.length)
        text_add_span(text, name);
    else
        label_write(name, text);
}
