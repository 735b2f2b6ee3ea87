#include "format/layout/drawn_lines.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "format/layout/headings.h"

// Returns true if the row is nothing but "-", "=" and "+". One or two dashes may be empty cells, so
// it takes three characters to make a line.
static bool is_drawn_line(const CellRow *row) {
    enum { SHORTEST_LINE = 3 };
    bool is_line = row->text.length >= SHORTEST_LINE;
    for (size_t i = 0; is_line && i < row->text.length; i++)
        is_line = span_contains(span_of("-=+"), row->text.start[i]);
    return is_line;
}

// Drops the drawn lines. A row of dashes stays, as a row of empty cells, if it has the style and
// the length of the last ordinary row.
static void drop_drawn_lines(CellTable *table) {
    size_t last = table->row_count - 1;
    while (last > 0 && is_drawn_line(&table->rows[last]))
        last--;
    const CellRow ordinary = table->rows[last];
    size_t kept = 0;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++)
        if (!is_drawn_line(row) || (row->style == ordinary.style && row->count == ordinary.count))
            table->rows[kept++] = *row;
    assert(kept > 0);
    table->row_count = kept;
}

// Drops the headings. Returns the first line of the title, or an empty span if there is none.
static Span drop_headings(CellTable *table) {
    Span title = {0};
    const size_t headings = headings_count(table, &title);
    assert(headings < table->row_count);
    table->row_count -= headings;
    memmove(table->rows, table->rows + headings, table->row_count * sizeof(CellRow));
    return title;
}

// Returns true if some cell is a usual mark for an empty cell. Then the blank cells round the board
// are only padding.
static bool has_empty_mark(const CellTable *table) {
    for (size_t i = table->rows[0].first; i < table->cell_count; i++) {
        const Span cell = table->cells[i];
        if (span_is(cell, "0") || (cell.length > 0 && strchr(".-_?", cell.start[0])))
            return true;
    }
    return false;
}

// Drops every row that is all blank, and the blank columns at the left and the right. A table that
// is blank throughout stays as it is.
static void drop_margins(CellTable *table) {
    // The written cells lie in the columns from `left` up to, but not including, `right`.
    size_t left = SIZE_MAX;
    size_t right = 0;
    size_t kept = 0;
    for (size_t y = 0; y < table->row_count; y++) {
        bool is_written = false;
        for (size_t x = 0; x < table->rows[y].count; x++) {
            if (cell_table_at(table, &table->rows[y], x).length == 0)
                continue;
            is_written = true;
            left = min_size(left, x);
            right = max_size(right, x + 1);
        }
        if (is_written)
            table->rows[kept++] = table->rows[y];
    }
    if (kept == 0)
        return;
    table->row_count = kept;
    for (CellRow *row = table->rows; row < table->rows + kept; row++) {
        assert(left < min_size(row->count, right));
        row->first += left;
        row->count = min_size(row->count, right) - left;
    }
}

static bool has_size(const CellTable *table, const Size *size) {
    return size && table->row_count == (size_t)size->height &&
           table->rows[0].count == (size_t)size->width;
}

Span trim_to_board(CellTable *table, const Size *size, bool needs_margins) {
    assert(!table->failed);
    if (table->row_count == 0)
        return (Span){0};
    drop_drawn_lines(table);
    const Span title = has_size(table, size) ? (Span){0} : drop_headings(table);
    if (!has_size(table, size) && (!needs_margins || has_empty_mark(table)))
        drop_margins(table);
    return title;
}
