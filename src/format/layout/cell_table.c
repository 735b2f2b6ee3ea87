#include "format/layout/cell_table.h"

#include "base/numeric.h"

static const char NO_BREAK_SPACE[] = "\xC2\xA0";

void cells_free(CellTable *table) {
    memory_free(table->cells);
    memory_free(table->rows);
    *table = (CellTable){.memory = table->memory};
}

void cells_begin_row(CellTable *table, Span text, size_t line) {
    table->failed =
        table->failed || !memory_reserve(table->memory, &table->rows, &table->row_capacity,
                                         table->row_count + 1, sizeof(CellRow));
    if (!table->failed)
        table->rows[table->row_count++] =
            (CellRow){table->cell_count, 0, line, span_trim(text), ROW_OF_FIELDS};
}

static bool is_quoted(Span cell) {
    return cell.length >= 2 && (cell.start[0] == '"' || cell.start[0] == '\'') &&
           cell.start[cell.length - 1] == cell.start[0];
}

static size_t blank_at(Span text) {
    return span_starts_with(text, NO_BREAK_SPACE) ? 2 : text.length > 0 && is_blank(text.start[0]);
}

static Span trim(Span text) {
    for (size_t before = SIZE_MAX; text.length < before;) {
        before = text.length;
        text = span_trim(span_after(text, blank_at(text)));
        if (text.length >= 2 && blank_at(span_after(text, text.length - 2)) == 2)
            text.length -= 2;
    }
    return text;
}

void cells_add(CellTable *table, Span cell) {
    cell = trim(cell);
    if (is_quoted(cell))
        cell = trim((Span){cell.start + 1, cell.length - 2});
    table->failed =
        table->failed || !memory_reserve(table->memory, &table->cells, &table->cell_capacity,
                                         table->cell_count + 1, sizeof(Span));
    if (table->failed)
        return;
    table->cells[table->cell_count++] = cell;
    table->rows[table->row_count - 1].count++;
}

Span cells_take_character(Span *rest) {
    Span taken = {rest->start, rest->length ? max_size(1, span_printable_character(*rest)) : 0};
    if (taken.length > 1 && span_starts_with(span_after(*rest, taken.length), "\xEF\xB8\x8F"))
        taken.length += 3;
    *rest = span_after(*rest, taken.length);
    return taken;
}

static Span take_word(Span *rest) {
    Span word = {rest->start, 0};
    while (word.length < rest->length && blank_at(span_after(*rest, word.length)) == 0)
        word.length++;
    *rest = span_after(*rest, word.length);
    while (blank_at(*rest) > 0)
        *rest = span_after(*rest, blank_at(*rest));
    return word;
}

void cells_add_words(CellTable *table, Span text, bool may_run_together) {
    text = trim(text);
    // A spreadsheet of one column puts each whole row in quotes.
    if (is_quoted(text) && !span_contains((Span){text.start + 1, text.length - 2}, text.start[0]))
        text = trim((Span){text.start + 1, text.length - 2});
    Span after = text;
    const bool by_character = take_word(&after).length == text.length && may_run_together;
    if (!table->failed)
        table->rows[table->row_count - 1].style = by_character ? ROW_OF_CHARACTERS : ROW_OF_WORDS;
    while (text.length > 0)
        cells_add(table, by_character ? cells_take_character(&text) : take_word(&text));
}

void cells_add_fields(CellTable *table, Span text, char separator) {
    bool in_quotes = false;
    size_t start = 0;
    for (size_t i = 0; i <= text.length; i++) {
        in_quotes ^= i < text.length && text.start[i] == '"';
        if (i == text.length || (text.start[i] == separator && !in_quotes)) {
            cells_add(table, (Span){text.start + start, i - start});
            start = i + 1;
        }
    }
}
