#include "format/header_lines.h"

#include "board/features.h"
#include "format/emoji.h"

static bool is_padding(char c) {
    return c == ',' || c == ';' || c == '\t' || c == ' ';
}

Span without_padding(Span line) {
    while (line.length > 0 && is_padding(line.start[line.length - 1]))
        line.length--;
    const bool is_quoted =
        line.length >= 2 && line.start[0] == '"' && line.start[line.length - 1] == '"';
    return is_quoted ? (Span){line.start + 1, line.length - 2} : line;
}

bool split_key(Span line, Span *name, Span *value) {
    if (!span_contains(line, ':'))
        return false;
    *name = span_trim(span_take_until(&line, ':'));
    *value = span_trim(line);
    for (size_t i = 0; i < name->length; i++) {
        const char c = name->start[i];
        const bool may_follow_letter = is_digit(c) || c == '-' || c == '_';
        if (!is_letter(c) && !(i > 0 && may_follow_letter))
            return false;
    }
    return name->length > 0;
}

bool may_be_comment(Span line) {
    return span_starts_with(without_padding(line), "#");
}

bool is_sentence(Span line) {
    if (text_names_feature(line))
        return false;
    const bool is_one_word = span_count_words(line) == 1;
    for (Span word; (word = span_take_token(&line, is_letter)).length > 0;) {
        const bool has_one_case = word.length > 1 && (word.start[0] < 'a') == (word.start[1] < 'a');
        if (word.length > 2 && !is_colour_word(word) && !span_is_among(word, "none null nan") &&
            !(is_one_word && has_one_case))
            return true;
    }
    return false;
}

bool key_follows(Lines lines) {
    Span name;
    Span value;
    for (Span line; lines_next(&lines, &line);)
        if (!may_be_comment(line))
            return split_key(without_padding(line), &name, &value);
    return false;
}

bool find_board_line(Lines lines, int most_titles, bool *is_padded) {
    Span name;
    Span value;
    Span line;
    for (int other_lines = 0; other_lines <= most_titles && lines_next(&lines, &line);) {
        if (!split_key(without_padding(line), &name, &value)) {
            other_lines += !may_be_comment(line);
        } else if (span_is(name, "board")) {
            *is_padded = without_padding(line).length < line.length;
            return true;
        }
    }
    return false;
}
