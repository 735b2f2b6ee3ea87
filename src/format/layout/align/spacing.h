// Measures where the cells of a board stand in their lines, as they look in a font of fixed width.
#ifndef HP_FORMAT_LAYOUT_SPACING_H
#define HP_FORMAT_LAYOUT_SPACING_H

#include "format/layout/layout.h"

// Takes the cells of a line one by one. Start one as {.rest = line, .by_character = ...}.
typedef struct {
    Span rest;
    bool by_character; // True if each character is a cell, and false if each word is.
    Span cell;         // The cell that was taken last.
    int64_t start;     // The column at which that cell starts, from 0.
    int64_t end;       // The column just after it. Once no cell is left, it is the line's length.
} CellScanner;

// Returns false if no cell is left.
bool scan_cell(CellScanner *scanner);

// A cell's *anchor* is the column that it is lined up by, which is its first or its last.
typedef struct {
    size_t count;        // The number of cells. If it is 0, the other fields mean nothing.
    int64_t indentation; // The column at which the first cell starts.
    int64_t first, last; // The anchors of the first cell and of the last.
    // This many cells stand before a gap that is at least two blanks wider than any other, or 0.
    size_t before_wide_gap;
} RowSpacing;

typedef struct {
    RowSpacing *rows; // There is one for each row of the table.
    size_t row_count;
    bool by_character;
    bool is_right_aligned; // True if the anchors are the last columns of the cells.
    // Within each row, the anchors are a multiple of this apart. It is 0 if the cells are not
    // spaced as evenly as that.
    int64_t row_pitch;
    int64_t pitch;       // The same holds of this across all rows, so the cells line up in columns.
    int64_t least_pitch; // This is the room that the cells need.
    int64_t narrowest_gap, widest_gap; // These count the blanks between two cells of a row.
    int64_t shortest_line, longest_line;
    bool has_trailing_blanks;
} Spacing;

// Measures the rows. One that has no `spaced` text gets only its count. Returns false, with an
// error, if memory ran out. The caller frees spacing->rows.
bool spacing_measure(const Layout *layout, Spacing *spacing);

static inline int64_t spacing_anchor(const Spacing *spacing, const CellScanner *scanner) {
    return spacing->is_right_aligned ? scanner->end - 1 : scanner->start;
}

// Returns true if the row has room for more cells between those that are written.
static inline bool spacing_has_gap(const RowSpacing *row, int64_t pitch) {
    return pitch > 0 && row->count > 0 && (row->last - row->first) / pitch >= (int64_t)row->count;
}

#endif
