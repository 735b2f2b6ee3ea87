#include "format/layout/align/spacing.h"

#include "base/numeric.h"

// Moves the scanner past one character, and returns it. Emoji and the other characters of three or
// more bytes are taken to be two columns wide.
static Span advance(CellScanner *scanner) {
    enum { TAB_WIDTH = 8 };
    const Span character = span_take_character(&scanner->rest);
    if (character.start[0] == '\t')
        scanner->end += TAB_WIDTH - scanner->end % TAB_WIDTH;
    else if (!span_is(character, "\uFEFF"))
        scanner->end += character.length > 2 ? 2 : 1;
    return character;
}

bool scan_cell(CellScanner *scanner) {
    while (span_blank_length(scanner->rest) > 0)
        advance(scanner);
    if (scanner->rest.length == 0)
        return false;
    scanner->start = scanner->end;
    scanner->cell = advance(scanner);
    while (!scanner->by_character && scanner->rest.length > 0 &&
           span_blank_length(scanner->rest) == 0)
        scanner->cell.length += advance(scanner).length;
    return true;
}

// Returns true if the cells are written without blanks between them, so that each blank is a cell.
// That is so if a word is several of the game's own characters, or if the longest line is one word,
// fills a frame, or has as many characters as such a board has columns.
static bool is_run_together(const Layout *layout) {
    const CellTable *table = &layout->table;
    const char *characters = layout->syntax->cell_characters;
    const CellRow *longest = table->rows;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++) {
        if (span_trim(row->spaced).length >= span_trim(longest->spaced).length)
            longest = row;
        for (size_t x = 0; characters && x < row->count; x++) {
            const Span cell = cell_table_at(table, row, x);
            if (cell.length > 1 && span_is_made_of(cell, characters))
                return true;
        }
    }
    const bool fills_frame = longest->spaced.length < longest->text.length &&
                             longest->spaced.length == span_trim(longest->spaced).length;
    return longest->style == ROW_OF_CHARACTERS ||
           (characters &&
            (fills_frame || longest->spaced.length == (size_t)layout->syntax->usual_width));
}

static int64_t common_divisor(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a < 0 ? -a : a;
}

static RowSpacing measure_row(Spacing *spacing, const CellRow *cells) {
    RowSpacing row = {.count = cells->spaced.start ? 0 : cells->count};
    CellScanner scanner = {.rest = cells->spaced.start ? cells->spaced : span_of(""),
                           .by_character = spacing->by_character};
    int64_t end = 0;
    int64_t widest_gap = 0;
    for (; scan_cell(&scanner); end = scanner.end, row.count++) {
        const int64_t gap = scanner.start - end;
        row.last = spacing_anchor(spacing, &scanner);
        if (row.count == 0) {
            row.first = row.last;
            row.indentation = scanner.start;
        } else {
            if (gap + 2 > widest_gap)
                row.before_wide_gap = gap >= widest_gap + 2 ? row.count : 0;
            widest_gap = max_i64(widest_gap, gap);
            spacing->narrowest_gap = min_i64(spacing->narrowest_gap, gap);
        }
        // The last word of a line may stick out to the right.
        const bool sticks_out =
            !spacing->by_character && !spacing->is_right_aligned &&
            (row.count + 1 == cells->count || cells->style == ROW_OF_CHARACTERS);
        const int64_t width = sticks_out ? 1 : scanner.end - scanner.start;
        spacing->least_pitch = max_i64(spacing->least_pitch, width + !spacing->by_character);
        spacing->row_pitch = common_divisor(spacing->row_pitch, row.last - row.first);
    }
    spacing->widest_gap = max_i64(spacing->widest_gap, widest_gap);
    spacing->has_trailing_blanks |= scanner.end > end;
    spacing->shortest_line = min_i64(spacing->shortest_line, scanner.end);
    spacing->longest_line = max_i64(spacing->longest_line, scanner.end);
    return row;
}

static Spacing measure_rows(const CellTable *table, Spacing spacing) {
    const RowSpacing *above = NULL;
    for (size_t y = 0; y < table->row_count; y++) {
        spacing.rows[y] = measure_row(&spacing, &table->rows[y]);
        if (spacing.rows[y].count == 0)
            continue;
        if (above)
            spacing.pitch = common_divisor(spacing.pitch, spacing.rows[y].first - above->first);
        above = &spacing.rows[y];
    }
    if (spacing.by_character || spacing.row_pitch == 0)
        spacing.row_pitch = common_divisor(spacing.row_pitch, spacing.least_pitch);
    spacing.pitch = common_divisor(spacing.pitch, spacing.row_pitch);
    spacing.row_pitch = spacing.row_pitch < spacing.least_pitch ? 0 : spacing.row_pitch;
    spacing.pitch = spacing.pitch < spacing.least_pitch ? 0 : spacing.pitch;
    return spacing;
}

bool spacing_measure(const Layout *layout, Spacing *spacing) {
    const CellTable *table = &layout->table;
    const Spacing left = {.rows = memory_alloc(table->memory, table->row_count, sizeof(RowSpacing)),
                          .row_count = table->row_count,
                          .by_character = is_run_together(layout),
                          .narrowest_gap = INT32_MAX,
                          .shortest_line = INT64_MAX};
    if (!left.rows)
        return fail_memory(layout->error, table->memory);
    Spacing right = left;
    right.is_right_aligned = true;
    // Numbers are usually lined up by their last digits, and words by their first letters.
    *spacing = measure_rows(table, right);
    if (spacing->pitch > 0)
        return true;
    const bool is_even_by_right = spacing->row_pitch > 0;
    *spacing = measure_rows(table, left);
    if (spacing->pitch == 0 && is_even_by_right)
        *spacing = measure_rows(table, right);
    return true;
}
