// A title is recognised by its words: they are not the names of cells further down. That test scans
// the board for each word, so each loop here looks at only the first few words or characters.
#include "format/layout/headings.h"

#include "base/numeric.h"

enum { MAX_HEADINGS = 6 };

// Returns true if the word is a cell of the row `first_row` or of any row below it.
static bool is_cell_name(const CellTable *table, size_t first_row, Span word) {
    assert(first_row < table->row_count);
    for (size_t i = table->rows[first_row].first; i < table->cell_count; i++)
        if (span_equal(word, table->cells[i]))
            return true;
    return false;
}

// Every byte beyond ASCII counts, so that words of other languages stay whole.
static bool is_part_of_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

// Returns true if the word cannot come from the board that starts at `first_row`. It has at least
// three letters and is not a cell. And at least half of its letters are not cells either, so it is
// not a row such as "RGB" whose cells are written together.
static bool is_foreign_word(const Layout *layout, size_t first_row, Span word) {
    const CellTable *table = &layout->table;
    enum { MIN_LETTERS = 3, CHARACTERS_TO_CHECK = 16 };
    size_t letters = 0;
    size_t foreign_letters = 0;
    Span rest = word;
    for (int i = 0; i < CHARACTERS_TO_CHECK && rest.length > 0; i++) {
        const Span character = span_take_character(&rest);
        // In UTF-8 the accented, Greek and Cyrillic letters take two bytes, and emoji take more.
        if (is_letter(character.start[0]) || character.length == 2) {
            letters++;
            foreign_letters += !is_cell_name(table, first_row, character);
        }
    }
    return letters >= MIN_LETTERS && 2 * foreign_letters >= letters &&
           !layout_is_usual_cell(layout, word) && !is_cell_name(table, first_row, word);
}

// Returns the first row below this one that is surely a part of the board. The next few rows may be
// headings too, and must not make this one's words look like cells.
static size_t first_sure_row(const CellTable *table, size_t index) {
    return max_size(index + 1, min_size(MAX_HEADINGS, table->row_count / 2));
}

// Returns true if the row's foreign words outweigh those of its words that are cells of the board.
// A foreign word counts double, and numbers do not count.
static bool has_foreign_words(const Layout *layout, size_t index) {
    const CellTable *table = &layout->table;
    enum { WORDS_TO_CHECK = 12 };
    const size_t first_row = first_sure_row(table, index);
    int balance = 0;
    Span rest = table->rows[index].text;
    for (int i = 0; i < WORDS_TO_CHECK; i++) {
        const Span word = span_take_token(&rest, is_part_of_word);
        if (word.length == 0)
            break;
        if (is_foreign_word(layout, first_row, word))
            balance += 2;
        else if (is_letter(word.start[0]) && is_cell_name(table, first_row, word))
            balance--;
    }
    return balance > 0;
}

// Returns true if the row has not `width` cells, or is in another style than the last row.
static bool has_other_shape(const CellTable *table, const CellRow *row, size_t width) {
    return row->count != width || row->style != table->rows[table->row_count - 1].style;
}

// Returns true if spare blanks make the row exactly as long as the last row, so that they are
// cells.
static bool is_padded_with_blanks(const CellTable *table, const CellRow *row) {
    const Span spaced = row->spaced;
    bool has_spare_blanks = span_ends_with(spaced, " ");
    for (size_t i = 1; i < spaced.length; i++)
        has_spare_blanks |= spaced.start[i - 1] == ' ' && spaced.start[i] == ' ' &&
                            spaced.start + i > row->text.start;
    return has_spare_blanks && spaced.length == table->rows[table->row_count - 1].spaced.length;
}

// Returns true if some cell of the rows from `first_row` up to `end_row` is a word.
static bool has_words(const CellTable *table, size_t first_row, size_t end_row) {
    for (const CellRow *row = table->rows + first_row; row < table->rows + end_row; row++)
        for (size_t x = 0; x < row->count; x++)
            if (is_word(cell_table_at(table, row, x)))
                return true;
    return false;
}

// Returns true if most of the row's cells are words, and no word follows itself or is a usual cell.
// If blanks separate the cells, half of them are enough.
static bool is_prose(const Layout *layout, const CellRow *row) {
    size_t words = 0;
    bool has_long_word = false;
    for (size_t x = 0; x < row->count; x++) {
        const Span cell = cell_table_at(&layout->table, row, x);
        if (is_word(cell) && x > 0 && span_equal(cell, cell_table_at(&layout->table, row, x - 1)))
            return false;
        words += is_word(cell) && !layout_is_usual_cell(layout, cell);
        has_long_word |= is_word(cell) && cell.length > 2;
    }
    return row->count > 1 && has_long_word &&
           (row->style == ROW_OF_WORDS ? 2 * words >= row->count : 2 * words > row->count);
}

// Returns true if the row is probably a row of the board with one mistake in it. It has at least
// two cells that are numbers or occur further down, and at most one too few of them to fill a row.
static bool is_mistyped_row(const CellTable *table, size_t index, size_t width) {
    enum { CELLS_TO_CHECK = 20 };
    const CellRow *row = &table->rows[index];
    if (row->style == ROW_OF_CHARACTERS)
        return false;
    size_t plausible = 0;
    for (size_t x = 0; x < min_size(row->count, CELLS_TO_CHECK); x++) {
        const Span cell = cell_table_at(table, row, x);
        if (cell.length > 0 && (is_digit(cell.start[0]) || is_cell_name(table, index + 1, cell)))
            plausible++;
    }
    return plausible >= 2 && plausible + 1 >= min_size(width, CELLS_TO_CHECK);
}

// Returns true if the row has a word that is common in titles, and is no cell further down.
static bool has_title_word(const CellTable *table, size_t index) {
    Span rest = table->rows[index].text;
    for (Span word; (word = span_take_token(&rest, is_part_of_word)).length > 0;)
        if (span_is_among(word, "puzzle level board grid game stage the of my by"))
            return !is_cell_name(table, index + 1, word);
    return false;
}

// Decides whether the row is a title, which has other words than the board has.
static Likelihood judge_title(const Layout *layout, size_t index) {
    const CellTable *table = &layout->table;
    const CellRow *row = &table->rows[index];
    const size_t width = table->rows[table->row_count - 1].count;
    if (is_padded_with_blanks(table, row) || is_mistyped_row(table, index, width))
        return UNLIKELY;
    const bool is_foreign = has_foreign_words(layout, index);
    if (has_other_shape(table, row, width))
        return is_foreign ? PLAIN : UNLIKELY;
    // A spreadsheet pads a title with blank fields to the width of the board.
    const bool is_one_field = width > 1 && cell_table_count_written(table, row) == 1;
    if (is_one_field ? !is_foreign : !is_prose(layout, row))
        return UNLIKELY;
    // Where the cells are words too, these may be the names of more colours.
    if (!has_words(table, first_sure_row(table, index), table->row_count) ||
        has_title_word(table, index) || (is_one_field && span_count_words(row->text) > 1))
        return PLAIN;
    return is_foreign ? DOUBTFUL : UNLIKELY;
}

static size_t indentation(const CellRow *row) {
    return row->spaced.start ? (size_t)(span_trim(row->spaced).start - row->spaced.start) : 0;
}

// Returns true if the row is indented further than a row below it, as the top of a shape is.
static bool is_indented(const CellTable *table, size_t index) {
    for (size_t below = index + 1; below < table->row_count; below++)
        if (indentation(&table->rows[below]) < indentation(&table->rows[index]))
            return true;
    return false;
}

// Returns the length of the longest row below this one. Blank cells at its end count only if they
// may be a part of the board.
static size_t width_below(const Layout *layout, size_t index) {
    const CellTable *table = &layout->table;
    size_t width = 0;
    for (const CellRow *row = table->rows + index + 1; row < table->rows + table->row_count; row++)
        for (size_t x = width; x < row->count; x++)
            if (layout->syntax->needs_margins || cell_table_at(table, row, x).length > 0)
                width = x + 1;
    return width;
}

// Returns true if the row states the size of the rows below it. A size is "7" for a square, or "5
// 7" or "5x7" in either order. A third number, for the colours, may follow.
static bool states_size(const CellTable *table, size_t index, size_t width) {
    enum { MAX_NUMBERS = 3 };
    const CellRow *row = &table->rows[index];
    if (!span_is_made_of(row->text, "0123456789 \t,;x\""))
        return false;
    uint64_t numbers[MAX_NUMBERS] = {0};
    size_t count = 0;
    Span rest = row->text;
    for (Span digits = span_take_token(&rest, is_digit); digits.length > 0;
         digits = span_take_token(&rest, is_digit)) {
        if (count == MAX_NUMBERS)
            return false;
        span_to_unsigned(digits, &numbers[count++]);
    }
    const size_t height = table->row_count - index - 1;
    const uint64_t first = numbers[0];
    const uint64_t second = count > 1 ? numbers[1] : first;
    return (first == height && second == width) || (first == width && second == height);
}

// Decides whether the row is a size, which must not look like a row.
static Likelihood judge_size(const Layout *layout, size_t index) {
    const CellTable *table = &layout->table;
    const CellRow *row = &table->rows[index];
    const size_t width = width_below(layout, index);
    // Under a row of clues, rows of one clue each are far likelier than a board of one column.
    if (layout->syntax->is_numbered && width == 1)
        return UNLIKELY;
    if (!states_size(table, index, width) || is_padded_with_blanks(table, row) ||
        is_indented(table, index))
        return UNLIKELY;
    if (has_other_shape(table, row, max_size(width, table->rows[table->row_count - 1].count)))
        return PLAIN;
    const size_t written = cell_table_count_written(table, row);
    if (written >= width || cell_table_at(table, row, 0).length == 0)
        return UNLIKELY;
    // The row is padded with blank fields, which may be empty cells.
    if (layout->syntax->is_numbered)
        return layout_has_implied_area(layout, (CellBox){index + 1, table->row_count, 0, width})
                   ? PLAIN
                   : UNLIKELY;
    for (size_t x = 0; x < written; x++)
        if (!is_cell_name(table, index + 1, cell_table_at(table, row, x)))
            return PLAIN;
    return DOUBTFUL;
}

static bool fail_heading_or_row(const Layout *layout, size_t index) {
    const CellTable *table = &layout->table;
    const CellBox box = cell_table_written_box(table);
    const size_t width = box.right - box.left;
    return layout_fail_between(layout, table->rows[index].line,
                               "this line may be a heading, or a row of the board",
                               (SizedReading){width, box.bottom - index - 1, "a heading"},
                               (SizedReading){width, box.bottom - index, "a row"});
}

// Sets `board->top` to the first row below the headings.
static bool skip_headings(const Layout *layout, CellBox *board) {
    const CellTable *table = &layout->table;
    for (size_t index = 0; index < MAX_HEADINGS && index + 1 < table->row_count; index++) {
        const CellRow *row = &table->rows[index];
        if (row->is_in_list)
            break;
        // A blank row is dropped only if a heading follows it.
        if (cell_table_count_written(table, row) == 0)
            continue;
        const Likelihood size = judge_size(layout, index);
        const Likelihood heading = size != UNLIKELY ? size : judge_title(layout, index);
        if (heading == DOUBTFUL && !layout->size)
            return fail_heading_or_row(layout, index);
        if (heading == UNLIKELY ||
            (heading == DOUBTFUL &&
             cell_table_written_box(table).bottom - index <= (size_t)layout->size->height))
            break;
        if (size == UNLIKELY && board->top == 0)
            spec_add_note(layout->spec, "took %s for a title", quote(row->text).text);
        board->top = index + 1;
        // A size is the last heading.
        if (size != UNLIKELY)
            break;
    }
    return true;
}

bool drop_headings(Layout *layout) {
    CellTable *table = &layout->table;
    CellBox board = cell_table_box(table);
    if (!skip_headings(layout, &board))
        return false;
    const CellRow *last = &table->rows[board.bottom - 1];
    if (board.bottom - board.top > 1 && !last->is_in_list && !span_contains(last->text, ':') &&
        is_prose(layout, last) && !has_words(table, board.top, board.bottom - 1)) {
        spec_add_note(layout->spec, "took %s for a caption", quote(last->text).text);
        board.bottom--;
    }
    cell_table_crop(table, board);
    return true;
}
