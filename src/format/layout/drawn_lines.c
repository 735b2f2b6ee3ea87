#include "format/layout/drawn_lines.h"

// Returns true if the row is nothing but "-", "=" and "+". One or two dashes may be empty cells, so
// it takes three characters to make a line.
static bool may_be_drawn(const CellRow *row) {
    enum { SHORTEST_LINE = 3 };
    const Span text = row->spaced.start ? span_trim(row->spaced) : row->text;
    return text.length >= SHORTEST_LINE && !row->is_in_list && span_is_made_of(text, "-=+");
}

// What the rows that are certainly not drawn lines have in them.
typedef struct {
    size_t first, last; // These are the first and the last of those rows.
    CellRow model;      // This is a copy of the last.
    bool has_dash;
    bool has_other_empty_mark;
    bool are_whole_board; // True if the largest number is the area from the first to the last.
} OrdinaryRows;

// Returns false if there is no such row, or no other.
static bool find_ordinary_rows(const Layout *layout, OrdinaryRows *ordinary) {
    const CellTable *table = &layout->table;
    size_t count = 0;
    for (size_t y = 0; y < table->row_count; y++) {
        if (may_be_drawn(&table->rows[y]))
            continue;
        ordinary->first = count++ == 0 ? y : ordinary->first;
        ordinary->last = y;
        ordinary->model = table->rows[y];
    }
    if (count == 0 || count == table->row_count)
        return false;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++) {
        for (size_t x = may_be_drawn(row) ? row->count : 0; x < row->count; x++) {
            const Span cell = cell_table_at(table, row, x);
            if (span_is(cell, "-"))
                ordinary->has_dash = true;
            else
                ordinary->has_other_empty_mark |= layout_is_empty_mark(layout, cell);
        }
    }
    const CellBox box = {ordinary->first, ordinary->last + 1, 0, ordinary->model.count};
    ordinary->are_whole_board = layout->syntax->is_numbered && layout_has_implied_area(layout, box);
    return true;
}

static bool is_row_of_empty_cells(const Layout *layout, const OrdinaryRows *ordinary, size_t y) {
    const CellTable *table = &layout->table;
    const CellRow *row = &table->rows[y];
    if (row->style != ordinary->model.style || row->count != ordinary->model.count ||
        !span_is(cell_table_at(table, row, 0), "-"))
        return false;
    // A board that stands on its bottom row has a floor under it, and never an empty row.
    if (y > ordinary->last && layout->syntax->usual_width > 0)
        return false;
    if (ordinary->has_dash || ordinary->has_other_empty_mark)
        return ordinary->has_dash;
    // Nothing else is empty. Tiles may still have empty rows above them, unless that is a frame.
    const bool has_floor = ordinary->last + 1 < table->row_count;
    return layout->syntax->is_numbered ? !ordinary->are_whole_board
                                       : y < ordinary->first && !has_floor;
}

bool drop_drawn_lines(Layout *layout) {
    CellTable *table = &layout->table;
    OrdinaryRows ordinary = {0};
    if (!find_ordinary_rows(layout, &ordinary))
        return true;
    size_t kept = 0;
    size_t outer_line = 0; // The line of a row that is kept above or below the ordinary ones.
    const size_t height = ordinary.last - ordinary.first + 1;
    const bool is_framed = layout->size && (size_t)layout->size->height == height;
    for (size_t y = 0; y < table->row_count; y++) {
        const bool is_outer = y < ordinary.first || y > ordinary.last;
        if (may_be_drawn(&table->rows[y]) &&
            ((is_outer && is_framed) || !is_row_of_empty_cells(layout, &ordinary, y)))
            continue;
        outer_line = is_outer ? table->rows[y].line : outer_line;
        table->rows[kept++] = table->rows[y];
    }
    assert(kept > 0);
    table->row_count = kept;
    if (layout->size || outer_line == 0 || !ordinary.are_whole_board)
        return true;
    const size_t width = ordinary.model.count;
    return layout_fail_between(layout, outer_line, "these dashes may be empty cells, or a frame",
                               (SizedReading){width, kept, "cells"},
                               (SizedReading){width, height, "a frame"});
}
