#include "format/layout/cut/boxes.h"

#include <assert.h>

// The part that a character can play in a drawing.
typedef enum {
    STROKE_NONE,   // It is no part of a drawing, so it belongs to a cell.
    STROKE_BAR,    // It is a vertical bar.
    STROKE_DASH,   // It is "-" or "=", which may also be a cell.
    STROKE_CORNER, // It is "+", or any box character but a bar. These are never cells.
    STROKE_SPACE,  // It is a blank, or the ":" that sets a column's alignment in Markdown.
} BoxStroke;

static BoxStroke stroke_of_ascii(char c) {
    if (c == '-' || c == '=')
        return STROKE_DASH;
    if (c == '|')
        return STROKE_BAR;
    if (c == '+')
        return STROKE_CORNER;
    return is_blank(c) || c == ':' ? STROKE_SPACE : STROKE_NONE;
}

static BoxStroke stroke_of(Span character) {
    if (character.length == 1)
        return stroke_of_ascii(character.start[0]);
    // In UTF-8 the box characters, U+2500 to U+257F, all start with one of these pairs of bytes.
    if (!span_starts_with(character, "\xE2\x94") && !span_starts_with(character, "\xE2\x95"))
        return STROKE_NONE;
    return span_is_among(character, "│ ┃ ║") ? STROKE_BAR : STROKE_CORNER;
}

// Returns true if the line is all strokes, and has a corner or three dashes together. One or two
// dashes may be an empty cell.
static bool is_rule(Span line) {
    enum { MIN_DASHES = 3 };
    bool is_drawn = false;
    for (int dashes = 0; line.length > 0;) {
        const BoxStroke stroke = stroke_of(span_take_character(&line));
        if (stroke == STROKE_NONE)
            return false;
        dashes = stroke == STROKE_DASH ? dashes + 1 : 0;
        is_drawn |= stroke == STROKE_CORNER || dashes >= MIN_DASHES;
    }
    return is_drawn;
}

// Returns the text up to the next bar, and removes it and the bar from `rest`. `ends_at_bar` says
// whether there was a bar, or the line ended first.
static Span take_field(Span *rest, bool *ends_at_bar) {
    Span field = {rest->start, 0};
    *ends_at_bar = false;
    while (rest->length > 0 && !*ends_at_bar) {
        const Span character = span_take_character(rest);
        *ends_at_bar = stroke_of(character) == STROKE_BAR;
        if (!*ends_at_bar)
            field.length += character.length;
    }
    return field;
}

// What one line of the file holds.
typedef struct {
    size_t bars;
    bool is_blank;   // True if it has only blanks between its bars.
    bool has_groups; // True if some field has several words.
} BoxLineStats;

static BoxLineStats stats_of(Span line) {
    BoxLineStats stats = {.is_blank = true};
    while (line.length > 0) {
        bool ends_at_bar = false;
        const size_t words = span_count_words(take_field(&line, &ends_at_bar));
        stats.bars += ends_at_bar;
        stats.is_blank &= words == 0;
        stats.has_groups |= words > 1;
    }
    return stats;
}

// How the whole board is drawn.
typedef struct {
    bool is_framed; // True if each row starts with a bar.
    // True if a field may hold several cells, so the bars only group or frame them.
    bool has_groups;
    // True if each row of the board is a band, which is all the lines between two rules. Only one
    // line of a band has anything written in it, and the others just make the boxes taller.
    bool has_bands;
    // True if a blank line of boxes is above the only rule, as the header of a Markdown table is.
    bool has_blank_header;
} BoxStyle;

// Works out how the board is drawn. Returns false if it is not drawn with bars at all. The last row
// decides most things, because the first may be a title.
static bool find_style(Lines lines, BoxStyle *style) {
    size_t rules = 0;
    size_t written_in_band = 0;
    Span last = {0};
    *style = (BoxStyle){.has_bands = true};
    for (Span line; lines_next(&lines, &line);) {
        if (is_rule(line)) {
            style->has_blank_header = rules++ == 0 && last.length > 0 && written_in_band == 0;
            written_in_band = 0;
            continue;
        }
        const BoxLineStats stats = stats_of(line);
        written_in_band += stats.bars > 0 && !stats.is_blank;
        style->has_bands &= written_in_band <= 1;
        style->has_groups |= stats.bars > 1 && stats.has_groups;
        last = line;
    }
    const BoxLineStats stats = stats_of(last);
    style->has_bands &= rules > 2; // Two rules are only the top and the bottom of a frame.
    style->is_framed = last.length > 0 && stroke_of(span_take_character(&last)) == STROKE_BAR;
    style->has_groups |= stats.has_groups || (style->is_framed && stats.bars == 2);
    return stats.bars > 0;
}

static void add_row(CellTable *table, Span line, size_t line_number, BoxStyle style) {
    const size_t bars = stats_of(line).bars;
    bool follows_bar = true;
    cell_table_begin_row(table, line, line_number);
    // The fields outside a frame are not cells. Without a frame, a bar at either end of the line
    // has an empty cell beyond it.
    if (style.is_framed && bars > 0)
        take_field(&line, &follows_bar);
    while (follows_bar && (line.length > 0 || !style.is_framed)) {
        const Span field = take_field(&line, &follows_bar);
        // Inside a bare frame, as in "|RGB|", the cells may have nothing between them.
        if (style.has_groups || bars == 0)
            cell_table_add_words(table, field, style.is_framed && bars == 2);
        else
            cell_table_add(table, field);
    }
}

bool cut_box_layout(CellTable *table, Lines lines) {
    BoxStyle style;
    if (!find_style(lines, &style))
        return false;
    bool band_has_row = false;
    table->ends = style.is_framed && !style.has_blank_header ? ENDS_ARE_DRAWN : ENDS_MAY_BE_PADDING;
    for (Span line; lines_next(&lines, &line) && !table->failed;) {
        const BoxLineStats stats = stats_of(line);
        // Dashes inside a bare frame may be a row of empty cells. drawn_lines.c decides that.
        const bool is_inside_frame =
            style.is_framed && style.has_groups && stats.bars == 2 && line.start[0] == '|';
        if (is_rule(line) && !is_inside_frame) {
            band_has_row = false;
            continue;
        }
        if (band_has_row && stats.is_blank)
            continue;
        // This is the band's written line, so it replaces the blank one that stood for the band.
        if (band_has_row && stats.bars > 0) {
            assert(table->row_count > 0);
            table->row_count--;
        }
        add_row(table, line, lines.number, style);
        band_has_row = style.has_bands && stats.bars > 0;
    }
    return true;
}
