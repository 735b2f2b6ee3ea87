// A board's text, cut into rows of cells. It knows how people separate cells, and not what they
// mean.
#ifndef HP_FORMAT_LAYOUT_CELL_TABLE_H
#define HP_FORMAT_LAYOUT_CELL_TABLE_H

#include "base/memory.h"
#include "error/error.h"
#include "text/lines.h"

typedef enum { ROW_OF_FIELDS, ROW_OF_WORDS, ROW_OF_CHARACTERS } RowStyle;

typedef struct {
    size_t first, count; // in the table's cells
    size_t line;
    Span text;
    RowStyle style;
} CellRow;

// Start one as {.memory = ...}. It points into the text. A cell that was left blank is empty.
typedef struct {
    Memory *memory;
    Span *cells;
    size_t cell_count, cell_capacity;
    CellRow *rows;
    size_t row_count, row_capacity;
    bool failed; // memory ran out
} CellTable;

void cells_free(CellTable *table);
void cells_begin_row(CellTable *table, Span text, size_t line);
// Takes off the blanks and quotes round it.
void cells_add(CellTable *table, Span cell);
// A row of words, or of characters if it is one word and `may_run_together`.
void cells_add_words(CellTable *table, Span text, bool may_run_together);
// A row of fields. A separator inside quotes is none.
void cells_add_fields(CellTable *table, Span text, char separator);

// One character, with its variation selector if it has one. A malformed byte counts as one, and is
// refused later with the other bad names.
Span cells_take_character(Span *rest);

// ---- Each of these reads one way of writing a board, and is false if the text is not in that way.

// boxes.c: bars between the cells or round the board, and perhaps lines
bool cells_read_box(CellTable *table, Lines lines);
// lists.c: [[1, 2], [3, 4]] and the like, or [1][2]. An error leaves it false too.
bool cells_read_list(CellTable *table, Lines lines, hp_error *error);

#endif
