// Boards that are drawn with bars and lines, in ASCII or with Unicode's box characters.
#include "format/layout/cell_table.h"

typedef enum { STROKE_NONE, STROKE_BAR, STROKE_LINE, STROKE_CORNER, STROKE_SPACE } Stroke;

static Stroke stroke_of(Span character) {
    if (character.length == 1) {
        const char c = character.start[0];
        if (c == '-' || c == '=')
            return STROKE_LINE;
        return c == '|'                  ? STROKE_BAR
               : c == '+'                ? STROKE_CORNER
               : is_blank(c) || c == ':' ? STROKE_SPACE
                                         : STROKE_NONE;
    }
    if (!span_starts_with(character, "\xE2\x94") && !span_starts_with(character, "\xE2\x95"))
        return STROKE_NONE;
    return span_is(character, "\xE2\x94\x82") || span_is(character, "\xE2\x94\x83") ||
                   span_is(character, "\xE2\x95\x91")
               ? STROKE_BAR
               : STROKE_CORNER;
}

// One or two dashes may be an empty cell.
static bool is_rule(Span line) {
    enum { LEAST_DASHES = 3 };
    bool is_drawn = false;
    for (int dashes = 0; line.length > 0;) {
        const Stroke stroke = stroke_of(cells_take_character(&line));
        if (stroke == STROKE_NONE)
            return false;
        dashes = stroke == STROKE_LINE ? dashes + 1 : 0;
        is_drawn |= stroke == STROKE_CORNER || dashes >= LEAST_DASHES;
    }
    return is_drawn;
}

// Up to the next bar, which is dropped. `ends_at_bar` says whether there was one.
static Span take_field(Span *rest, bool *ends_at_bar) {
    Span field = {rest->start, 0};
    for (*ends_at_bar = false; rest->length > 0 && !*ends_at_bar;) {
        const Span character = cells_take_character(rest);
        *ends_at_bar = stroke_of(character) == STROKE_BAR;
        field.length += *ends_at_bar ? 0 : character.length;
    }
    return field;
}

typedef struct {
    size_t bars;
    bool is_blank;
    bool has_groups; // some field holds several cells
} Survey;

static Survey survey(Span line) {
    Survey found = {.is_blank = true};
    for (bool at_bar = false; line.length > 0; found.bars += at_bar) {
        const size_t words = span_count_words(take_field(&line, &at_bar));
        found.is_blank &= words == 0;
        found.has_groups |= words > 1;
    }
    return found;
}

typedef struct {
    bool is_framed;  // a bar starts each row
    bool has_groups; // so bars only group the cells, or only frame them
    bool has_bands;  // each row is several lines of text, between two rules
} Style;

static bool find_style(Lines lines, Style *style) {
    size_t rules = 0;
    size_t written_in_band = 0;
    Span last = {0};
    *style = (Style){.has_bands = true};
    for (Span line; lines_next(&lines, &line);) {
        const bool is_a_rule = is_rule(line);
        const Survey found = is_a_rule ? (Survey){0} : survey(line);
        rules += is_a_rule;
        written_in_band = is_a_rule ? 0 : written_in_band + (found.bars > 0 && !found.is_blank);
        style->has_bands &= written_in_band <= 1;
        style->has_groups |= found.bars > 1 && found.has_groups;
        last = is_a_rule ? last : line;
    }
    const Survey found = survey(last);
    style->has_bands &= rules > 2;
    style->is_framed = last.length > 0 && stroke_of(cells_take_character(&last)) == STROKE_BAR;
    style->has_groups |= found.has_groups || (style->is_framed && found.bars == 2);
    return found.bars > 0;
}

static void add_row(CellTable *table, Span line, size_t number, Style style) {
    const size_t bars = survey(line).bars;
    bool at_bar = true;
    cells_begin_row(table, line, number);
    if (style.is_framed && bars > 0)
        take_field(&line, &at_bar);
    while (at_bar && (line.length > 0 || !style.is_framed)) {
        const Span field = take_field(&line, &at_bar);
        if (style.has_groups || bars == 0)
            cells_add_words(table, field, style.is_framed && bars == 2);
        else
            cells_add(table, field);
    }
}

bool cells_read_box(CellTable *table, Lines lines) {
    Style style;
    if (!find_style(lines, &style))
        return false;
    bool band_has_row = false;
    for (Span line; lines_next(&lines, &line) && !table->failed;) {
        if (is_rule(line)) {
            band_has_row = false;
            continue;
        }
        const Survey found = survey(line);
        if (band_has_row && found.is_blank)
            continue;
        // The band's row so far was a blank line, which this one replaces.
        table->row_count -= band_has_row && found.bars > 0;
        add_row(table, line, lines.number, style);
        band_has_row = style.has_bands && found.bars > 0;
    }
    return true;
}
