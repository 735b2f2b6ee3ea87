// The layout is guessed in this order. The first of the forms that fits the text is used.
//
//  1. The plain form of grid_text.h. It is tried only if the text holds nothing but names, ".", "#"
//     and blanks, is not a table of tabs, and has no first line that looks like a heading. If its
//     rows do not make a rectangle, the error is dropped and the guessing goes on.
//  2. Lists, if the last line ends in a closing bracket (lists.c). An error in them is final.
//  3. A drawn box, if the last line that is not a rule has a bar in it (boxes.c).
//  4. Fields between separators. The separator is ";" if the last row has one, or else "," if it
//     has one, or else the tab if the text is a table of tabs (see is_table_of_tabs).
//  5. Words between blanks. A row that is a single word has one cell for each character.
//
// Forms 2 to 5 cut the text into a CellTable. Then trim.c drops what is no part of the board: drawn
// lines, a title or a size above it, and blank margins. What is left must be a rectangle.
#include "format/layout/guess_layout.h"

#include <assert.h>

#include "format/emoji.h"
#include "format/layout/cut/boxes.h"
#include "format/layout/cut/lists.h"
#include "format/layout/drawn_lines.h"

// What can be said of a board's text before it is cut into cells.
typedef struct {
    bool is_plain;  // True if it holds only letters, digits, "_", ".", "#" and blanks.
    char separator; // The character between the fields of a row, or 0 if there is none.
} TextTraits;

static size_t count_tabs(Span line) {
    size_t count = 0;
    for (size_t i = 0; i < line.length; i++)
        count += line.start[i] == '\t';
    return count;
}

static bool is_plain_text(Span text) {
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.start[i];
        if (!is_letter(c) && !is_digit(c) && !is_blank(c) && c != '.' && c != '#' && c != '_')
            return false;
    }
    return true;
}

// Returns ';' or ',' if the last row has one, and 0 otherwise. The last row is used because the
// first may be a title. A semicolon wins, because a comma between semicolons is a part of a field.
static char separator_of_last_row(Lines lines) {
    const Span last = lines_last(lines);
    if (span_contains(last, ';'))
        return ';';
    return span_contains(last, ',') ? ',' : 0;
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

static TextTraits find_text_traits(Lines lines, bool needs_margins) {
    TextTraits traits = {.is_plain = is_plain_text(lines.rest)};
    if (!traits.is_plain)
        traits.separator = separator_of_last_row(lines);
    if (!traits.separator && is_table_of_tabs(lines, needs_margins))
        traits.separator = '\t';
    return traits;
}

static bool has_three_letters_together(Span line) {
    for (size_t i = 2; i < line.length; i++)
        if (is_letter(line.start[i - 2]) && is_letter(line.start[i - 1]) &&
            is_letter(line.start[i]))
            return true;
    return false;
}

// Returns true if the first line is written in another way than the second. Then it may be a size
// or a title that happens to be as wide as the board, which the plain reader would take for a row.
static bool may_start_with_heading(Lines rows) {
    Span first;
    Span second;
    if (!lines_next(&rows, &first) || !lines_next(&rows, &second))
        return false;
    const bool spacing_differs = (span_count_words(first) == 1) != (span_count_words(second) == 1);
    return spacing_differs ||
           (has_three_letters_together(first) && !has_three_letters_together(second));
}

// Cuts the text as forms 4 and 5 do. A line without the separator, such as a title, is cut into
// words.
static void cut_fields_or_words(CellTable *table, Lines lines, char separator, const Size *size) {
    const bool is_one_column = size && size->width == 1;
    for (Span line; lines_next_raw(&lines, &line);) {
        const bool has_fields = separator && span_contains(line, separator);
        // A line of nothing but tabs is a row of empty fields.
        if (span_trim(line).length == 0 && !has_fields)
            continue;
        cell_table_begin_row(table, line, lines.number);
        if (has_fields)
            cell_table_add_fields(table, line, separator);
        else
            cell_table_add_words(table, line, !is_one_column && !separator);
    }
}

// Cuts the text by the first of forms 2 to 5 that fits. Returns false, with an error, if a list is
// malformed or if memory ran out.
static bool cut_into_cells(CellTable *table, Lines lines, char separator, const Size *size,
                           hp_error *error) {
    if (is_list_layout(lines)) {
        if (!cut_list_layout(table, lines, error))
            return false;
    } else if (!cut_box_layout(table, lines)) {
        cut_fields_or_words(table, lines, separator, size);
    }
    return !table->failed || fail_memory(error, table->memory);
}

// Returns the name that a cell of the table gets in the grid.
static Span name_of_cell(Span cell, bool is_plain) {
    // Programs print these words for a missing value. In a plain text they are ordinary names.
    const bool is_no_value =
        !is_plain && (span_is(cell, "none") || span_is(cell, "null") || span_is(cell, "nan"));
    if (cell.length == 0 || is_no_value)
        return span_of(MARK_BLANK);
    const char *colour = emoji_colour(cell);
    if (colour)
        return span_of(colour);
    // Spreadsheets write 3 as 3.0.
    if (cell.length > 2 && span_is(span_after(cell, cell.length - 2), ".0") &&
        is_digit(cell.start[cell.length - 3]))
        cell.length -= 2;
    return cell;
}

// Checks the shape of the table, and copies its cells into the grid. `line_before` is the line of
// the file above the board.
static bool fill_grid(Grid *grid, const CellTable *table, LayoutOptions options, bool is_plain,
                      size_t line_before, hp_error *error) {
    GridShape shape =
        grid_shape_new(options.size, options.may_be_ragged && !options.size, line_before);
    for (size_t i = 0; i < table->row_count; i++) {
        const CellRow *row = &table->rows[i];
        if (!grid_shape_add(&shape, row->text, row->count, row->line, error))
            return false;
    }
    if (!grid_take_shape(grid, &shape, error))
        return false;
    assert((size_t)grid->height == table->row_count);
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        const CellRow *row = &table->rows[grid->height - 1 - y];
        grid->line_of_row[y] = row->line;
        for (int32_t x = 0; x < grid->width; x++) {
            const Span name = (size_t)x < row->count
                                  ? name_of_cell(cell_table_at(table, row, (size_t)x), is_plain)
                                  : span_of(MARK_MISSING);
            const Symbol symbol = symbols_intern(&grid->symbols, name);
            if (symbol == SYMBOL_NONE)
                return fail_memory(error, grid->memory);
            *grid_at(grid, x, y) = symbol;
        }
    }
    return true;
}

bool grid_read_any_layout(Grid *grid, Lines rows, LayoutOptions options, hp_error *error) {
    const TextTraits traits = find_text_traits(rows, options.needs_margins);
    // The plain form is read without a CellTable, because boards from reductions can be huge.
    if (traits.is_plain && !traits.separator && !may_start_with_heading(rows)) {
        hp_error plain_error = {0};
        if (grid_read(grid, rows, options.size, &plain_error))
            return true;
        if (plain_error.code != HP_BAD_INPUT)
            return fail(error, plain_error.code, "%s", plain_error.message);
    }
    CellTable table = {.memory = grid->memory};
    bool read = cut_into_cells(&table, rows, traits.separator, options.size, error);
    if (read) {
        const Span title = trim_to_board(&table, options.size, options.needs_margins);
        if (options.title)
            *options.title = title;
        read = fill_grid(grid, &table, options, traits.is_plain, rows.number, error);
    }
    cell_table_free(&table);
    return read;
}
