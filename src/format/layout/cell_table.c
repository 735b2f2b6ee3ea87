#include "format/layout/cell_table.h"

// Text that is copied from a web page often has this in place of a space. Here it counts as a
// blank.
static const char NO_BREAK_SPACE[] = "\xC2\xA0";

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

// Returns the length in bytes of the blank that starts the text, or 0 if it starts with none.
static size_t blank_length(Span text) {
    if (span_starts_with(text, NO_BREAK_SPACE))
        return 2;
    return text.length > 0 && is_blank(text.start[0]) ? 1 : 0;
}

// Does what span_trim does, and also removes no-break spaces.
static Span trim_blanks(Span text) {
    for (size_t before = SIZE_MAX; text.length < before;) {
        before = text.length;
        text = span_trim(span_after(text, blank_length(text)));
        if (text.length >= 2 && blank_length(span_after(text, text.length - 2)) == 2)
            text.length -= 2;
    }
    return text;
}

void cell_table_add(CellTable *table, Span cell) {
    cell = trim_blanks(cell);
    if (is_quoted(cell))
        cell = trim_blanks(unquote(cell));
    if (!table->failed)
        table->failed = !memory_reserve(table->memory, &table->cells, &table->cell_capacity,
                                        table->cell_count + 1, sizeof(Span));
    if (table->failed)
        return;
    table->cells[table->cell_count++] = cell;
    last_row(table)->count++;
}

// Removes the word that starts the text, and the blanks after it. Returns the word.
static Span take_word(Span *rest) {
    Span word = {rest->start, 0};
    while (word.length < rest->length && blank_length(span_after(*rest, word.length)) == 0)
        word.length++;
    *rest = span_after(*rest, word.length);
    while (blank_length(*rest) > 0)
        *rest = span_after(*rest, blank_length(*rest));
    return word;
}

void cell_table_add_words(CellTable *table, Span text, bool may_split_word) {
    text = trim_blanks(text);
    // A spreadsheet of one column puts each whole row in quotes.
    if (is_quoted(text) && !span_contains(unquote(text), text.start[0]))
        text = trim_blanks(unquote(text));
    Span after = text;
    const bool by_character = take_word(&after).length == text.length && may_split_word;
    if (!table->failed)
        last_row(table)->style = by_character ? ROW_OF_CHARACTERS : ROW_OF_WORDS;
    while (text.length > 0)
        cell_table_add(table, by_character ? span_take_character(&text) : take_word(&text));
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
