// A CellTable is a board's text, cut into rows of cells. It is the form that all the layouts are
// brought to. Its rows may differ in length, and some of them may yet turn out to be headings. It
// knows how people separate cells, but not what the cells mean.
#ifndef HP_FORMAT_LAYOUT_CELL_TABLE_H
#define HP_FORMAT_LAYOUT_CELL_TABLE_H

#include <assert.h>

#include "base/memory.h"
#include "text/span.h"

// How a row was cut into cells. A row in another style than the rest is likely to be a heading.
typedef enum {
    ROW_OF_FIELDS,     // It was cut at separators, bars or brackets, as in "R,G,B".
    ROW_OF_WORDS,      // It was cut at blanks, as in "R G B".
    ROW_OF_CHARACTERS, // Each character is a cell, as in "RGB".
} RowStyle;

typedef struct {
    size_t first, count; // The row's part of the table's `cells`.
    size_t line;         // The line of the file that it stands on.
    Span text;           // That whole line, without the blanks round it.
    RowStyle style;
} CellRow;

// Start one as {.memory = ...}. Its spans point into the text, which must outlive it. If memory
// runs out, the table ignores whatever else is added, so check `failed` once, at the end.
typedef struct {
    Memory *memory;
    Span *cells; // The cells of all rows, from the top. A cell that was left blank has length 0.
    size_t cell_count, cell_capacity;
    CellRow *rows;
    size_t row_count, row_capacity;
    bool failed; // True if memory ran out.
} CellTable;

static inline Span cell_table_at(const CellTable *table, const CellRow *row, size_t x) {
    assert(x < row->count && row->first + x < table->cell_count);
    return table->cells[row->first + x];
}

void cell_table_free(CellTable *table);

// Starts a new row, which stands on this line of the file. The functions below add cells to it.
void cell_table_begin_row(CellTable *table, Span text, size_t line);

// Adds one cell, without the blanks and quotes round it.
void cell_table_add(CellTable *table, Span cell);

// Adds each word of the text as a cell. If the text is a single word and `may_split_word` is true,
// it adds each character instead.
void cell_table_add_words(CellTable *table, Span text, bool may_split_word);

// Adds each field between separators as a cell. A separator inside double quotes does not count.
void cell_table_add_fields(CellTable *table, Span text, char separator);

#endif
