#include "format/layout/cell_table.h"

void cell_table_free(CellTable *table) {
    memory_free(table->cells);
    memory_free(table->rows);
    *table = (CellTable){.memory = table->memory};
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

void cell_table_add(CellTable *table, Span cell) {
    cell = span_trim(cell);
    if (is_quoted(cell))
        cell = span_trim(unquote(cell));
    if (!table->failed)
        table->failed = !memory_reserve(table->memory, &table->cells, &table->cell_capacity,
                                        table->cell_count + 1, sizeof(Span));
    if (table->failed)
        return;
    table->cells[table->cell_count++] = cell;
    last_row(table)->count++;
}

void cell_table_add_words(CellTable *table, Span text, bool may_split_word) {
    text = span_trim(text);
    // A spreadsheet of one column puts each whole row in quotes.
    if (is_quoted(text) && !span_contains(unquote(text), text.start[0]))
        text = span_trim(unquote(text));
    Span after = text;
    const bool by_character = span_take_word(&after).length == text.length && may_split_word;
    if (!table->failed)
        last_row(table)->style = by_character ? ROW_OF_CHARACTERS : ROW_OF_WORDS;
    while (text.length > 0)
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
