#include "format/layout/cut/fields.h"

#include "format/header_lines.h"

static size_t count_tabs(Span line) {
    size_t count = 0;
    for (size_t i = 0; i < line.length; i++)
        count += line.start[i] == '\t';
    return count;
}

// Returns true if the text is a table in which two tabs in a row, or a tab at the end of a line,
// stand for an empty cell, as when it is pasted from a spreadsheet. Otherwise a tab is only a
// blank.
static bool is_table_of_tabs(Lines lines, bool needs_margins) {
    // A board that writes its empty cells as dots has no use for empty fields.
    if (!span_contains(lines.rest, '\t') || span_contains(lines.rest, '.'))
        return false;
    bool has_empty_field = false;
    bool words_differ = false;
    size_t tabs_before = 0;
    size_t words_before = 0;
    for (Span line; lines_next_raw(&lines, &line);) {
        const size_t tabs = count_tabs(line);
        if (tabs == 0)
            continue;
        if (tabs_before > 0 && tabs != tabs_before)
            return false;
        const size_t words = span_count_words(line);
        has_empty_field |= words <= tabs;
        words_differ |= tabs_before > 0 && words != words_before;
        tabs_before = tabs;
        words_before = words;
    }
    // If every row has as many words, the spare tabs are indentation, unless margins matter.
    return has_empty_field && (words_differ || needs_margins);
}

// Returns the last line, unless that reads like a caption below two lines that do not.
static Span last_row(Lines lines) {
    Span last = lines_last(lines);
    if (!is_sentence(last))
        return last;
    size_t count = 0;
    for (Span line; lines_next(&lines, &line);)
        if (!is_sentence(line) && count++ > 0)
            last = line;
    return last;
}

char find_separator(Lines lines, bool needs_margins) {
    // The last row decides, because the first may be a title. A semicolon wins, because a comma
    // between semicolons is a part of a field.
    const Span last = last_row(lines);
    if (span_contains(last, ';'))
        return ';';
    if (span_contains(last, ','))
        return ',';
    return is_table_of_tabs(lines, needs_margins) ? '\t' : 0;
}

void cut_fields_or_words(CellTable *table, Lines lines, char separator, bool may_split_word) {
    for (Span line; lines_next_raw(&lines, &line);) {
        const bool has_fields = separator && span_contains(line, separator);
        // A line of nothing but tabs is a row of empty fields.
        if (span_trim(line).length == 0 && !has_fields)
            continue;
        cell_table_begin_row(table, line, lines.number);
        if (has_fields)
            cell_table_add_fields(table, line, separator);
        else
            cell_table_add_words(table, line, may_split_word && !separator);
    }
}
