#include "format/layout/size_line.h"

#include "base/numeric.h"

static const char SIZE_CHARACTERS[] = "0123456789 \t,;x\"";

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

static bool is_number(Span cell) {
    return cell.length > 0 && is_digit(cell.start[0]);
}

// Above rows such as "211", the line "2 3" may be a row with an empty cell in the middle.
static Likelihood judge_above_characters(const CellTable *table, const CellRow *row,
                                         CellBox board) {
    if (row[1].style == ROW_OF_WORDS)
        return UNLIKELY;
    for (size_t x = 0; x < row->count; x++)
        if (!cell_table_has_cell(table, board, cell_table_at(table, row, x)))
            return PLAIN;
    return DOUBTFUL;
}

// A size is PLAIN only if it does not look like a row.
Likelihood judge_size_line(const Layout *layout, size_t index) {
    const CellTable *table = &layout->table;
    assert(index + 1 < table->row_count);
    const CellRow *row = &table->rows[index];
    const CellRow *last = &table->rows[table->row_count - 1];
    if (!span_is_made_of(row->text, SIZE_CHARACTERS))
        return UNLIKELY;
    const CellBox board = {index + 1, table->row_count, 0, width_below(layout, index)};
    // Under a row of clues, rows of one clue each are far likelier than a board of one column.
    if ((layout->syntax->is_numbered && board.right == 1) ||
        !states_size(table, index, board.right) || cell_row_is_padded_like(row, last) ||
        is_indented(table, index))
        return UNLIKELY;
    if (last->style == ROW_OF_CHARACTERS && row->style == ROW_OF_WORDS &&
        row->text.length == last->text.length)
        return judge_above_characters(table, row, board);
    if (row->count != max_size(board.right, last->count) || row->style != last->style ||
        (span_contains(row->text, 'x') && !cell_table_has_cell(table, board, span_of("x"))))
        return PLAIN;
    // The row has the board's shape. It can be a size only if it is padded with blank fields.
    const size_t written = cell_table_count_written(table, row);
    if (written >= board.right)
        return UNLIKELY;
    for (size_t x = 0; x < written; x++)
        if (cell_table_at(table, row, x).length == 0)
            return UNLIKELY;
    if (layout->syntax->is_numbered)
        return layout_has_implied_area(layout, board) ? PLAIN : UNLIKELY;
    return cell_table_has_such_cell(table, board, is_number) ? DOUBTFUL : PLAIN;
}
