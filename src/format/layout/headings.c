// A title is recognised by its words: they are not the names of cells further down. That test scans
// the board for each word, so each loop here looks at only the first few words or characters.
#include "format/layout/headings.h"

#include "base/numeric.h"

enum { MAX_HEADINGS = 6 };

// Returns the number of the row's cells that are not blank.
static size_t count_written(const CellTable *table, const CellRow *row) {
    size_t count = 0;
    for (size_t x = 0; x < row->count; x++)
        count += cell_table_at(table, row, x).length > 0;
    return count;
}

// Returns true if the word is a cell of the row `first_row` or of any row below it.
static bool is_cell_name(const CellTable *table, size_t first_row, Span word) {
    assert(first_row < table->row_count);
    for (size_t i = table->rows[first_row].first; i < table->cell_count; i++)
        if (span_equal(word, table->cells[i]))
            return true;
    return false;
}

// Skips to the next stretch of bytes for which `belongs` is true, removes it from `rest` and
// returns it. The result is empty if there is none.
static Span take_token(Span *rest, bool (*belongs)(char)) {
    while (rest->length > 0 && !belongs(rest->start[0]))
        *rest = span_after(*rest, 1);
    Span token = {rest->start, 0};
    while (token.length < rest->length && belongs(rest->start[token.length]))
        token.length++;
    *rest = span_after(*rest, token.length);
    return token;
}

// Every byte beyond ASCII counts, so that words of other languages stay whole.
static bool is_part_of_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

// Returns true if the word cannot come from the board that starts at `first_row`. It has at least
// three letters and is not a cell. And at least half of its letters are not cells either, so it is
// not a row such as "RGB" whose cells are written together.
static bool is_foreign_word(const CellTable *table, size_t first_row, Span word) {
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
           !is_cell_name(table, first_row, word);
}

// Returns true if the row's foreign words outweigh those of its words that are cells of the board.
// A foreign word counts double, and numbers do not count.
static bool has_foreign_words(const CellTable *table, size_t index) {
    enum { WORDS_TO_CHECK = 12 };
    // The next few rows may be headings too, and must not make this one's words look like cells.
    const size_t first_row = max_size(index + 1, min_size(MAX_HEADINGS, table->row_count / 2));
    int balance = 0;
    Span rest = table->rows[index].text;
    for (int i = 0; i < WORDS_TO_CHECK; i++) {
        const Span word = take_token(&rest, is_part_of_word);
        if (word.length == 0)
            break;
        if (is_foreign_word(table, first_row, word))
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

// Returns true for a cell such as "the", and false for one such as "R", "R2" or "17".
static bool looks_like_word(Span cell) {
    return cell.length > 1 && is_letter(cell.start[1]);
}

// Returns true if most of the row's cells are words, and no cell below it is. If blanks separate
// the cells, half of them are enough.
static bool is_prose(const CellTable *table, size_t index) {
    for (size_t i = table->rows[index + 1].first; i < table->cell_count; i++)
        if (looks_like_word(table->cells[i]))
            return false;
    const CellRow *row = &table->rows[index];
    size_t words = 0;
    for (size_t x = 0; x < row->count; x++)
        words += looks_like_word(cell_table_at(table, row, x));
    return row->style == ROW_OF_WORDS ? 2 * words >= row->count : 2 * words > row->count;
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

// Returns true if the row's words are mostly foreign, and it does not look like a row either.
static bool is_title(const CellTable *table, size_t index) {
    const CellRow *row = &table->rows[index];
    const size_t width = table->rows[table->row_count - 1].count;
    if (!has_foreign_words(table, index) || is_mistyped_row(table, index, width))
        return false;
    // A spreadsheet pads a title with blank fields to the width of the board.
    const bool is_one_padded_field = width > 1 && count_written(table, row) == 1;
    return has_other_shape(table, row, width) || is_one_padded_field ||
           (row->count > 1 && is_prose(table, index));
}

// Returns true if the row states the size of the rows below it, and does not look like one of them.
// A size is "7" for a square, or "5 7" or "5x7" in either order. A third number, for the colours,
// may follow.
static bool is_size(const CellTable *table, size_t index) {
    enum { MAX_NUMBERS = 3 };
    const CellRow *row = &table->rows[index];
    for (size_t i = 0; i < row->text.length; i++)
        if (!is_digit(row->text.start[i]) &&
            !span_contains(span_of(" \t,;xX\""), row->text.start[i]))
            return false;
    uint64_t numbers[MAX_NUMBERS] = {0};
    size_t count = 0;
    Span rest = row->text;
    for (Span digits = take_token(&rest, is_digit); digits.length > 0;
         digits = take_token(&rest, is_digit)) {
        if (count == MAX_NUMBERS)
            return false;
        span_to_unsigned(digits, &numbers[count++]);
    }
    const size_t height = table->row_count - index - 1;
    size_t width = 0;
    for (size_t below = index + 1; below < table->row_count; below++)
        width = max_size(width, table->rows[below].count);
    const uint64_t first = numbers[0];
    const uint64_t second = count > 1 ? numbers[1] : first;
    const bool matches =
        (first == height && second == width) || (first == width && second == height);
    return matches && (has_other_shape(table, row, width) || count_written(table, row) < width);
}

size_t headings_count(const CellTable *table, Span *title) {
    size_t count = 0;
    *title = (Span){0};
    for (size_t index = 0; index < MAX_HEADINGS && index + 1 < table->row_count; index++) {
        // A blank row is dropped only if a heading follows it.
        if (count_written(table, &table->rows[index]) == 0)
            continue;
        // A size is the last heading.
        if (is_size(table, index))
            return index + 1;
        if (!is_title(table, index))
            break;
        if (title->length == 0)
            *title = table->rows[index].text;
        count = index + 1;
    }
    return count;
}
