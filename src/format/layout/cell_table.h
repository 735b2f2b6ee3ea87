// A CellTable is a board's text, cut into rows of cells. It is the form that all the layouts are
// brought to. Its rows may differ in length, and some of them may yet turn out to be headings. It
// knows how people separate cells, but not what the cells mean.
#ifndef HP_FORMAT_LAYOUT_CELL_TABLE_H
#define HP_FORMAT_LAYOUT_CELL_TABLE_H

#include <assert.h>

#include "base/memory.h"
#include "base/stop_check.h"
#include "error/error.h"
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
    // The text that was cut at blanks or into characters, with the blanks round it, which may stand
    // for cells. It starts at NULL if the row was cut in another way, or from several pieces.
    Span spaced;
    RowStyle style;
    bool is_in_list; // True if it stands inside brackets, and so is certainly a row.
} CellRow;

// What the blank cells at the ends of the rows are worth.
typedef enum {
    ENDS_MAY_BE_PADDING, // They are fields, which a spreadsheet may have added.
    ENDS_ARE_DRAWN,      // They have boxes or brackets of their own, so they are cells for certain.
    ENDS_ARE_EXACT,      // They are spaces that make all the lines equally long, so they are meant.
    ENDS_MAY_BE_LOST,    // They are spaces, and an editor may have removed some.
} RowEnds;

// Start one as {.memory = ...}. Its spans point into the text, which must outlive it. If memory
// runs out, the table ignores whatever else is added, so check `failed` once, at the end.
typedef struct {
    Memory *memory;
    StopCheck *stop_check; // Each cell that is added is a step. It may be NULL.
    Span *cells; // The cells of all rows, from the top. A cell that was left blank has length 0.
    size_t cell_count, cell_capacity;
    CellRow *rows;
    size_t row_count, row_capacity;
    size_t padded_width; // A row with fewer cells than this goes on with `padding` up to it.
    Span padding;
    RowEnds ends;
    bool failed; // True if memory ran out, or if the reading was stopped.
} CellTable;

// A part of a table. The rows count from the top, and `bottom` and `right` are just outside it.
typedef struct {
    size_t top, bottom, left, right;
} CellBox;

static inline size_t cell_table_row_width(const CellTable *table, const CellRow *row) {
    return row->count > table->padded_width ? row->count : table->padded_width;
}

// Returns a cell of the row. Past the row's own cells, that is the padding, which may be blank.
static inline Span cell_table_at(const CellTable *table, const CellRow *row, size_t x) {
    assert(row->first + row->count <= table->cell_count);
    return x < row->count ? table->cells[row->first + x] : table->padding;
}

void cell_table_free(CellTable *table);
// Returns false, with an error, if the table has failed.
bool cell_table_check(const CellTable *table, hp_error *error);

// ---- Building

// Starts a new row, which stands on this line of the file. The functions below add cells to it.
void cell_table_begin_row(CellTable *table, Span text, size_t line);

// Adds one cell, without the blanks and quotes round it. A number such as 3.0 becomes 3, and an
// emoji square or circle becomes the name of its colour.
void cell_table_add(CellTable *table, Span cell);

// Adds each word of the text as a cell. If the text is a single word and `may_split_word` is true,
// it adds each character instead.
void cell_table_add_words(CellTable *table, Span text, bool may_split_word);

// Adds each field between separators as a cell. A separator inside double quotes does not count.
void cell_table_add_fields(CellTable *table, Span text, char separator);

// ---- Measuring and cropping

// Returns the number of the row's cells that are not blank.
size_t cell_table_count_written(const CellTable *table, const CellRow *row);
// Returns true if some cell inside the box has this name.
bool cell_table_has_cell(const CellTable *table, CellBox box, Span name);
// Returns true if some cell inside the box passes the test.
bool cell_table_has_such_cell(const CellTable *table, CellBox box, bool (*test)(Span cell));
// Returns true if spare blanks make the row exactly as long as the model, so that they are cells.
bool cell_row_is_padded_like(const CellRow *row, const CellRow *model);
// Returns the box of the whole table, which is as wide as its longest row.
CellBox cell_table_box(const CellTable *table);
// Returns the smallest box round the cells that are not blank, or the whole table if all are.
CellBox cell_table_written_box(const CellTable *table);
// Drops everything outside the box, which must hold a row.
void cell_table_crop(CellTable *table, CellBox box);

#endif
