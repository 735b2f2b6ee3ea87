#include "format/layout/cell_table.h"

#include <string.h>

#include "base/numeric.h"
#include "format/emoji.h"

void cell_table_free(CellTable *table) {
    memory_free(table->cells);
    memory_free(table->rows);
    *table = (CellTable){.memory = table->memory};
}

bool cell_table_check(const CellTable *table, hp_error *error) {
    if (!stop_check_step(table->stop_check))
        return fail_stopped_reading(error);
    return !table->failed || fail_memory(error, table->memory);
}

void cell_table_begin_row(CellTable *table, Span text, size_t line) {
    if (!table->failed)
        table->failed = !memory_reserve(table->memory, &table->rows, &table->row_capacity,
                                        table->row_count + 1, sizeof(CellRow));
    if (table->failed)
        return;
    table->rows[table->row_count++] = (CellRow){
        .first = table->cell_count, .line = line, .text = span_trim(text), .style = ROW_OF_FIELDS};
}

static CellRow *last_row(CellTable *table) {
    assert(table->row_count > 0);
    return &table->rows[table->row_count - 1];
}

static bool is_quoted(Span cell) {
    return cell.length >= 2 && (cell.start[0] == '"' || cell.start[0] == '\'') &&
           cell.start[cell.length - 1] == cell.start[0];
}

// Returns a quoted text without its first and last bytes.
static Span unquote(Span text) {
    assert(is_quoted(text));
    return (Span){text.start + 1, text.length - 2};
}

static Span name_of_cell(Span cell) {
    cell = span_trim(cell);
    if (is_quoted(cell))
        cell = span_trim(unquote(cell));
    const char *colour = emoji_colour(cell);
    if (colour)
        return span_of(colour);
    // Spreadsheets write 3 as 3.0, and NumPy writes it as "3.".
    Span fraction = cell;
    const Span whole = span_take_until(&fraction, '.');
    int64_t number = 0;
    const bool is_whole = whole.length < cell.length &&
                          span_to_number(whole, -1, INT64_MAX, &number) &&
                          span_is_made_of(fraction, "0");
    return is_whole ? whole : cell;
}

void cell_table_add(CellTable *table, Span cell) {
    if (!table->failed)
        table->failed = !stop_check_step(table->stop_check) ||
                        !memory_reserve(table->memory, &table->cells, &table->cell_capacity,
                                        table->cell_count + 1, sizeof(Span));
    if (table->failed)
        return;
    table->cells[table->cell_count++] = name_of_cell(cell);
    last_row(table)->count++;
}

void cell_table_add_words(CellTable *table, Span text, bool may_split_word) {
    if (table->failed)
        return;
    // A spreadsheet of one column puts each whole row in quotes.
    const Span trimmed = span_trim(text);
    if (is_quoted(trimmed) && !span_contains(unquote(trimmed), trimmed.start[0]))
        text = unquote(trimmed);
    CellRow *row = last_row(table);
    const bool by_character = may_split_word && span_count_words(text) == 1;
    row->spaced = row->style == ROW_OF_FIELDS && row->count == 0 ? text : (Span){0};
    row->style = by_character ? ROW_OF_CHARACTERS : ROW_OF_WORDS;
    for (text = span_trim(text); text.length > 0 && !table->failed;)
        cell_table_add(table, by_character ? span_take_character(&text) : span_take_word(&text));
}

void cell_table_add_fields(CellTable *table, Span text, char separator) {
    bool in_quotes = false;
    size_t start = 0;
    for (size_t i = 0; i <= text.length; i++) {
        if (i < text.length && text.start[i] == '"')
            in_quotes = !in_quotes;
        if (i == text.length || (text.start[i] == separator && !in_quotes)) {
            cell_table_add(table, (Span){text.start + start, i - start});
            start = i + 1;
        }
    }
}

size_t cell_table_count_written(const CellTable *table, const CellRow *row) {
    size_t count = 0;
    for (size_t x = 0; x < row->count; x++)
        count += cell_table_at(table, row, x).length > 0;
    return count;
}

// Looks for a cell that passes the test, or for the name if there is no test.
static bool find_cell(const CellTable *table, CellBox box, bool (*test)(Span cell), Span name) {
    assert(box.bottom <= table->row_count);
    for (const CellRow *row = table->rows + box.top; row < table->rows + box.bottom; row++) {
        for (size_t x = box.left; x < min_size(box.right, row->count); x++) {
            const Span cell = cell_table_at(table, row, x);
            if (test ? test(cell) : span_equal(cell, name))
                return true;
        }
    }
    return false;
}

bool cell_table_has_cell(const CellTable *table, CellBox box, Span name) {
    return find_cell(table, box, NULL, name);
}

bool cell_table_has_such_cell(const CellTable *table, CellBox box, bool (*test)(Span cell)) {
    return find_cell(table, box, test, (Span){0});
}

bool cell_row_is_padded_like(const CellRow *row, const CellRow *model) {
    const Span spaced = row->spaced;
    bool has_spare_blanks = span_ends_with(spaced, " ");
    for (size_t i = 1; i < spaced.length; i++)
        has_spare_blanks |= spaced.start[i - 1] == ' ' && spaced.start[i] == ' ' &&
                            spaced.start + i > row->text.start;
    return has_spare_blanks && spaced.length == model->spaced.length;
}

CellBox cell_table_box(const CellTable *table) {
    CellBox box = {.bottom = table->row_count};
    for (size_t y = 0; y < table->row_count; y++)
        box.right = max_size(box.right, cell_table_row_width(table, &table->rows[y]));
    return box;
}

CellBox cell_table_written_box(const CellTable *table) {
    CellBox box = {.top = SIZE_MAX, .left = SIZE_MAX};
    for (size_t y = 0; y < table->row_count; y++) {
        const CellRow *row = &table->rows[y];
        size_t left = 0;
        size_t right = row->count;
        while (left < right && cell_table_at(table, row, left).length == 0)
            left++;
        while (left < right && cell_table_at(table, row, right - 1).length == 0)
            right--;
        if (left < right)
            box = (CellBox){min_size(box.top, y), y + 1, min_size(box.left, left),
                            max_size(box.right, right)};
    }
    return box.bottom > 0 ? box : cell_table_box(table);
}

void cell_table_crop(CellTable *table, CellBox box) {
    assert(box.top < box.bottom && box.bottom <= table->row_count && box.left <= box.right);
    table->row_count = box.bottom - box.top;
    memmove(table->rows, table->rows + box.top, table->row_count * sizeof(CellRow));
    for (CellRow *row = table->rows; row < table->rows + table->row_count; row++) {
        const size_t left = min_size(box.left, row->count);
        row->first += left;
        row->count = min_size(row->count, box.right) - left;
        if (left > 0)
            row->spaced = (Span){0};
    }
    if (table->padded_width > 0)
        table->padded_width = box.right - box.left;
}
