#include "format/pasted_code.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"

static bool is_among(char c, const char *characters) {
    return c != '\0' && strchr(characters, c) != NULL;
}

static bool is_alphanumeric(char c) {
    return is_letter(c) || is_digit(c);
}

bool take_hexadecimal(Span *rest, size_t digits, int32_t *number) {
    assert(digits < 8);
    int32_t value = 0;
    for (size_t i = 0; i < digits; i++) {
        if (i >= rest->length || !is_among(to_lower(rest->start[i]), "0123456789abcdef"))
            return false;
        const char c = to_lower(rest->start[i]);
        value = value * 16 + (is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    *rest = span_after(*rest, digits);
    *number = value;
    return true;
}

// Removes one character, which may be written as %XX. A link inside another link is escaped twice,
// so the % that %25 stands for may start an escape.
static char take_unescaped(Span *rest) {
    assert(rest->length > 0);
    int32_t c = (unsigned char)rest->start[0];
    *rest = span_after(*rest, 1);
    while (c == '%' && take_hexadecimal(rest, 2, &c))
        continue;
    return (char)c;
}

// ---- Finding the start

static bool is_at_code(const CodeSyntax *syntax, Span text) {
    char start[CODE_START_BYTES];
    size_t length = 0;
    while (text.length > 0 && length < sizeof start)
        start[length++] = take_unescaped(&text);
    return syntax->starts_code((Span){start, length});
}

// Returns the text without the quotes, brackets, bullets and blanks at its front.
static Span without_opening_marks(Span text) {
    while (text.length > 0 &&
           (is_among(text.start[0], "\"'`<>([*_|- \t") || (unsigned char)text.start[0] >= 0x80))
        text = span_after(text, 1);
    return text;
}

static Span without_label(Span text) {
    static const char *const LABELS[] = {"game id", "id", "random seed"};
    Span rest = text;
    const Span label = span_trim(span_take_until(&rest, ':'));
    for (size_t i = 0; i < COUNT_OF(LABELS); i++)
        if (span_is(label, LABELS[i]))
            return without_opening_marks(rest);
    return text;
}

// Returns what follows the text of a Markdown link, or else the whole line.
static Span markdown_target(Span line) {
    for (Span rest = line; rest.length > 0;) {
        span_take_until(&rest, ']');
        if (span_starts_with(rest, "("))
            return rest;
    }
    return line;
}

static Span without_comment(Span line) {
    Span rest = line;
    for (Span word; (word = span_take_word(&rest)).length > 0;)
        if (word.start[0] == '#')
            return (Span){line.start, (size_t)(word.start - line.start)};
    return line;
}

// These keys of a puzzle file hold any text, and so may mention a code.
static bool is_key_with_text(Span line) {
    const Span key = span_trim(span_take_until(&line, ':'));
    return span_is_among(key, "name title") || span_starts_with(key, "source");
}

// Returns the word from where a code starts in it, or else an empty span. Only a link or an @ sets
// a code apart from the other words of a sentence.
static Span find_in_word(const CodeSyntax *syntax, Span word) {
    if (!span_contains(word, '/') && !span_contains(word, '@') && !span_contains(word, '%'))
        return (Span){0};
    Span rest = without_opening_marks(word);
    for (char before = '/'; rest.length > 0; before = take_unescaped(&rest))
        if (!is_alphanumeric(before) && is_at_code(syntax, rest))
            break;
    return rest;
}

// Every code has one of these characters. Most rows of a board have none.
bool line_may_hold_code(Span line) {
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.start[i];
        if (c == ':' || c == '@' || c == '%' || c == '#')
            return true;
    }
    return false;
}

// Moves the line on to its code. Returns false if it has none.
static bool find_start(const CodeSyntax *syntax, Span *line) {
    if (!line_may_hold_code(*line) || is_key_with_text(*line))
        return false;
    Span rest = without_label(without_opening_marks(markdown_target(without_comment(*line))));
    Span code = is_at_code(syntax, rest) ? rest : (Span){0};
    for (Span word; code.length == 0 && (word = span_take_word(&rest)).length > 0;)
        code = find_in_word(syntax, word);
    if (code.length > 0)
        *line = span_after(*line, (size_t)(code.start - line->start));
    return code.length > 0;
}

// ---- Finding the end

// Returns true if the text starts with a blank and a word in lower case, as no part of a code does.
static bool starts_remark(Span text) {
    if (span_blank_length(text) == 0)
        return false;
    const Span word = span_take_word(&text);
    for (size_t i = 0; i < word.length; i++)
        if (word.start[i] < 'a' || word.start[i] > 'z')
            return false;
    return word.length > 1;
}

// Takes as much off the front as may belong to a code, and adds it to `code` without its blanks.
static void take_code_characters(const CodeSyntax *syntax, Span *rest, Text *code) {
    while (rest->length > 0 && !starts_remark(*rest)) {
        Span after = span_blank_length(*rest) > 0 ? span_trim(*rest) : *rest;
        if (after.length == rest->length) {
            const char c = take_unescaped(&after);
            // A # starts the fragment of a link, unless the code cannot be whole without it.
            if (is_alphanumeric(c) || is_among(c, syntax->marks) ||
                (c == '#' && !code->failed && !syntax->starts_code(text_span(code))))
                text_repeat(code, c, 1);
            else if (!is_blank(c))
                return;
        }
        *rest = after;
    }
}

// Returns true if a code may end before this text, which is the rest of a link, or punctuation and
// then perhaps a remark. Anything else may be damage, and the code would go on after it.
static bool may_follow_code(const CodeSyntax *syntax, Span rest) {
    if (span_starts_with(rest, "(") || span_starts_with(rest, "- "))
        return true;
    for (char c = '.'; rest.length > 0 && !is_blank(c);) {
        c = take_unescaped(&rest);
        if (is_among(c, "#&[]|<"))
            return true;
        if (c == '"' && span_starts_with(rest, ">"))
            return true;
        if (is_alphanumeric(c))
            return false;
    }
    return !find_start(syntax, &rest);
}

// Returns true if the line has nothing but the characters of a code, and escapes or parts of them.
static bool may_go_on(const CodeSyntax *syntax, Span line) {
    for (size_t i = 0; i < line.length; i++)
        if (!is_alphanumeric(line.start[i]) && !is_among(line.start[i], syntax->marks) &&
            !is_among(line.start[i], "% \t"))
            return false;
    return true;
}

// If the next line is a further part of a wrapped code, this takes it and returns true. A line of
// words is not, and neither is a key. An email may have put > before each line.
static bool take_wrapped_line(const CodeSyntax *syntax, Lines *lines, Span *line) {
    Lines ahead = *lines;
    if (!lines_next_raw(&ahead, line))
        return false;
    *line = span_trim(*line);
    while (span_starts_with(*line, ">"))
        *line = span_trim(span_after(*line, 1));
    Span rest = *line;
    const Span word = span_take_word(&rest);
    rest = span_trim(rest);
    Span start = *line;
    if (word.length == 0 || span_contains(word, ':') || find_start(syntax, &start) ||
        (rest.length > 0 && is_letter(rest.start[0]) && is_letter(word.start[word.length - 1])) ||
        !(is_alphanumeric(word.start[0]) || may_go_on(syntax, (Span){word.start, 1})))
        return false;
    *lines = ahead;
    return true;
}

// Takes the lines of a code, and adds them to `joined` from where the code starts.
static bool take_lines(const CodeSyntax *syntax, Lines *lines, Text *joined) {
    Lines ahead = *lines;
    Span line;
    if (!lines_next(&ahead, &line) || line.start[0] == '#' || !find_start(syntax, &line))
        return false;
    do
        text_add_span(joined, line);
    while (may_go_on(syntax, line) && take_wrapped_line(syntax, &ahead, &line));
    *lines = ahead;
    return true;
}

bool code_skip(const CodeSyntax *syntax, Lines *lines) {
    Text ignored = text_in_buffer(NULL, 0);
    return take_lines(syntax, lines, &ignored);
}

static Span page_of_link(Span line) {
    static const char ENDING[] = ".html#";
    Span name = {line.start, 0};
    for (Span rest = line; rest.length > 0; rest = span_after(rest, 1)) {
        if (span_starts_with(rest, ENDING))
            return name;
        name = is_alphanumeric(rest.start[0]) ? (Span){name.start, name.length + 1}
                                              : (Span){rest.start + 1, 0};
    }
    return (Span){0};
}

bool code_take(const CodeSyntax *syntax, Lines *lines, Memory *memory, PastedCode *code,
               hp_error *error) {
    Lines first = *lines;
    Span line;
    lines_next(&first, &line);
    *code = (PastedCode){.text.memory = memory, .page = page_of_link(line)};
    Text joined = {.memory = memory};
    const bool has_code = take_lines(syntax, lines, &joined);
    assert(has_code);
    (void)has_code;
    Span rest = joined.failed ? (Span){0} : text_span(&joined);
    take_code_characters(syntax, &rest, &code->text);
    if (rest.length > 0 && rest.start[0] == '#' && !is_blank(rest.start[-1])) {
        Text fragment = text_in_buffer(code->fragment, sizeof code->fragment);
        text_add_span(&fragment, span_after(span_take_word(&(Span){rest.start, rest.length}), 1));
    }
    const bool taken =
        joined.failed || code->text.failed
            ? fail_memory(error, memory)
            : may_follow_code(syntax, rest) ||
                  fail_input(error, first.number,
                             "this code is damaged at %s; expected one whole code on a line",
                             quote(rest).text);
    text_free(&joined);
    return taken;
}
