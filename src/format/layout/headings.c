#include "format/layout/headings.h"

#include "base/numeric.h"

enum { MOST_HEADINGS = 6, SHORTEST_WORD = 3 };

static size_t count_written(const CellTable *table, const CellRow *row) {
    size_t count = 0;
    for (size_t i = 0; i < row->count; i++)
        count += table->cells[row->first + i].length > 0;
    return count;
}

// Among the rows from `first` on.
static bool is_a_cell(const CellTable *table, size_t first, Span word) {
    for (size_t i = table->rows[first].first; i < table->cell_count; i++)
        if (span_equal(word, table->cells[i]))
            return true;
    return false;
}

static Span take_run(Span *rest, bool (*belongs)(char)) {
    while (rest->length > 0 && !belongs(rest->start[0]))
        *rest = span_after(*rest, 1);
    Span run = {rest->start, 0};
    while (run.length < rest->length && belongs(rest->start[run.length]))
        run.length++;
    *rest = span_after(*rest, run.length);
    return run;
}

static bool is_in_name(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80);
}

// A word that is no cell of the board, and is not made of its cells either.
static bool is_foreign(const CellTable *table, size_t below, Span word) {
    enum { MOST_LOOKED_AT = 16 };
    size_t letters = 0;
    size_t strangers = 0;
    Span rest = word;
    for (int i = 0; i < MOST_LOOKED_AT && rest.length > 0; i++) {
        const Span character = cells_take_character(&rest);
        const bool counts = is_letter(character.start[0]) || character.length == 2;
        letters += counts;
        strangers += counts && !is_a_cell(table, below, character);
    }
    return letters >= SHORTEST_WORD && 2 * strangers >= letters && !is_a_cell(table, below, word);
}

static bool looks_different(const CellTable *table, const CellRow *row, size_t width) {
    return row->count != width || row->style != table->rows[table->row_count - 1].style;
}

// More words than other things, above a board that holds no words.
static bool is_prose(const CellTable *table, size_t index) {
    const CellRow *row = &table->rows[index];
    for (size_t i = table->rows[index + 1].first; i < table->cell_count; i++)
        if (table->cells[i].length > 1 && is_letter(table->cells[i].start[1]))
            return false;
    size_t words = 0;
    for (const Span *cell = table->cells + row->first;
         cell < table->cells + row->first + row->count; cell++)
        words += cell->length > 1 && is_letter(cell->start[1]);
    return 2 * words + (row->style == ROW_OF_WORDS) > row->count;
}

// Nearly enough of the board's own cells, or of numbers, to fill a row.
static bool is_spoilt_row(const CellTable *table, size_t index, size_t width) {
    enum { MOST_LOOKED_AT = 20 };
    const CellRow *row = &table->rows[index];
    size_t alike = 0;
    for (size_t i = 0; i < min_size(row->count, MOST_LOOKED_AT); i++) {
        const Span cell = table->cells[row->first + i];
        alike += cell.length > 0 && (is_digit(cell.start[0]) || is_a_cell(table, index + 1, cell));
    }
    return row->style != ROW_OF_CHARACTERS && alike >= 2 &&
           alike + 1 >= min_size(width, MOST_LOOKED_AT);
}

// Its words are mostly foreign, and it has not the shape of a row.
static bool is_title(const CellTable *table, size_t index, size_t width) {
    enum { MOST_LOOKED_AT = 12 };
    const CellRow *row = &table->rows[index];
    // Later headings must not vouch for this one's words.
    const size_t below = max_size(index + 1, min_size(MOST_HEADINGS, table->row_count / 2));
    int balance = 0;
    Span rest = row->text;
    Span word;
    for (int i = 0; i < MOST_LOOKED_AT && (word = take_run(&rest, is_in_name)).length > 0; i++)
        balance += is_foreign(table, below, word)
                       ? 2
                       : -(is_letter(word.start[0]) && is_a_cell(table, below, word));
    return balance > 0 && !is_spoilt_row(table, index, width) &&
           (looks_different(table, row, width) || (width > 1 && count_written(table, row) == 1) ||
            (row->count > 1 && is_prose(table, index)));
}

// "7 7", "7x7", "7", or rows, columns and colours.
static bool is_size(const CellTable *table, size_t index, size_t width) {
    const CellRow *row = &table->rows[index];
    const size_t height = table->row_count - index - 1;
    uint64_t numbers[4] = {0};
    size_t count = 0;
    Span rest = row->text;
    for (Span digits; count < COUNT_OF(numbers) && (digits = take_run(&rest, is_digit)).length > 0;)
        span_to_unsigned(digits, &numbers[count++]);
    for (size_t i = 0; i < row->text.length; i++)
        if (!is_digit(row->text.start[i]) &&
            !span_contains(span_of(" \t,;xX\""), row->text.start[i]))
            return false;
    const uint64_t second = numbers[count > 1];
    return count < COUNT_OF(numbers) &&
           (looks_different(table, row, width) || count_written(table, row) < width) &&
           ((numbers[0] == height && second == width) || (numbers[0] == width && second == height));
}

size_t headings_count(const CellTable *table, bool *has_title) {
    size_t count = 0;
    *has_title = false;
    for (size_t index = 0; index < MOST_HEADINGS && index + 1 < table->row_count; index++) {
        size_t width = 0;
        for (size_t below = index + 1; below < table->row_count; below++)
            width = max_size(width, table->rows[below].count);
        if (count_written(table, &table->rows[index]) == 0)
            continue;
        if (is_size(table, index, width))
            return index + 1;
        if (!is_title(table, index, table->rows[table->row_count - 1].count))
            break;
        *has_title = true;
        count = index + 1;
    }
    return count;
}
