#include "format/layout/cut/respell.h"

#include <inttypes.h>
#include <stdlib.h>

#include "format/emoji.h"
#include "text/numerals.h"

// If the line starts with a label such as "3", "3." or "3:" and a blank, this removes the label and
// returns its number. Otherwise it returns -1.
static int64_t take_label(Span *line) {
    int64_t label = -1;
    Span rest = *line;
    Span word = span_take_word(&rest);
    if (!span_take_number(&word, &label) || !span_is_made_of(word, ".:)") || rest.length == 0)
        return -1;
    *line = rest;
    return label;
}

// What has to be rewritten. The last two lines decide, because the first may be a title.
typedef struct {
    bool is_quoted, has_exponents, is_from_r;
    bool has_labels;      // True if the rows have labels, and could not be cut with them.
    size_t joined_length; // The cells after a label are one word of this length, unless it is 0.
} Spellings;

static Span without_quote_marks(Span line) {
    while (span_starts_with(span_trim(line), ">"))
        span_take_until(&line, '>');
    return line;
}

static void find_row_labels(Span above, Span last, bool is_numbered, Spellings *spellings) {
    const bool has_colon = span_contains(last, ':');
    const int64_t first = take_label(&above);
    const int64_t second = take_label(&last);
    if (first < 0 || second < 0 || llabs(first - second) != 1)
        return;
    last = span_trim(last);
    if (!is_numbered && last.length > 2 && last.length == span_trim(above).length &&
        span_count_words(last) == 1 && !is_colour_word(last))
        spellings->joined_length = last.length;
    spellings->has_labels = has_colon || spellings->joined_length > 0;
}

static Spellings find_spellings(Lines lines, bool is_numbered) {
    Spellings spellings = {.has_exponents =
                               span_contains(lines.rest, '+') &&
                               (span_contains(lines.rest, 'e') || span_contains(lines.rest, 'E'))};
    Span above = {0};
    Span last = {0};
    for (Span line; lines_next(&lines, &line); last = line)
        above = last;
    spellings.is_quoted = span_starts_with(last, ">");
    last = span_trim(without_quote_marks(last));
    find_row_labels(without_quote_marks(above), last, is_numbered, &spellings);
    Span label = span_take_word(&last);
    spellings.is_from_r =
        span_starts_with(label, "[") && span_ends_with(label, ",]") && last.length > 0;
    return spellings;
}

static void write_word(const Spellings *spellings, Span word, Text *plain) {
    int64_t number = 0;
    Span rest = word;
    if (spellings->is_from_r && span_starts_with(word, "[")) {
        text_add_span(plain, span_take_token(&rest, is_digit));
    } else if (span_contains(span_after(word, 1), '+') && numeral_to_whole(word, &number)) {
        text_printf(plain, "%" PRId64, number);
    } else {
        text_add_span(plain, word);
    }
}

static bool is_no_blank(char c) {
    return !is_blank(c);
}

static bool is_part_of_number(char c) {
    return is_digit(c) || is_letter(c) || c == '.' || c == '+';
}

static void write_line(const Spellings *spellings, Span line, Text *plain) {
    line = spellings->is_quoted ? without_quote_marks(line) : line;
    const int64_t label = spellings->has_labels ? take_label(&line) : -1;
    if (label >= 0)
        text_printf(plain, "%" PRId64, label);
    if (label >= 0 && span_trim(line).length == spellings->joined_length)
        for (line = span_trim(line); line.length > 0;) {
            text_add(plain, " ");
            text_add_span(plain, span_take_character(&line));
        }
    while (line.length > 0) {
        const char *start = line.start;
        const Span word =
            span_take_token(&line, spellings->is_from_r ? is_no_blank : is_part_of_number);
        text_add_span(plain, (Span){start, (size_t)(word.start - start)});
        if (word.length > 0)
            write_word(spellings, word, plain);
    }
    text_add(plain, "\n");
}

bool respell_board(Lines lines, bool is_numbered, Text *plain) {
    const Spellings spellings = find_spellings(lines, is_numbered);
    if (!spellings.is_quoted && !spellings.has_exponents && !spellings.is_from_r &&
        !spellings.has_labels)
        return false;
    for (Span line; lines_next_raw(&lines, &line);)
        write_line(&spellings, line, plain);
    return true;
}
