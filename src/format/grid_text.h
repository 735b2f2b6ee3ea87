// The plain text of a grid, which is the form that hardplay itself writes: one line for each row,
// from the top, with blanks between the cells. If every name is one character, the blanks may be
// left out. layout/guess_layout.h reads the many other forms in which people write boards.
#ifndef HP_FORMAT_GRID_TEXT_H
#define HP_FORMAT_GRID_TEXT_H

#include "board/grid.h"
#include "text/lines.h"

// Reads a size such as "15x15". Returns false if the text is anything else, or if the area is not
// from 1 to MAX_CELLS. SIZE_EXPECTED says that in words, for an error message.
bool size_parse(Span text, Size *size);
#define SIZE_EXPECTED "WIDTHxHEIGHT, such as 15x15, with 1 to 268435456 cells"

// Reads all of `rows` into a new grid. `size` is the size that the file states, or NULL if it
// states none. Returns false, with an error, if the rows do not make a rectangle of that size or if
// memory ran out. It does not check the names of the cells.
bool grid_read(Grid *grid, Lines rows, const Size *size, hp_error *error);

// Adds the rows to the text, with a line end after each.
void grid_write(const Grid *grid, Text *text);

// ---- For the readers of boards

// Measures and checks the rows of a file, before anything is allocated for them. Every reader of
// boards uses it, so all give the same errors.
typedef struct {
    const Size *size;     // The size that the file states, or NULL.
    bool may_be_ragged;   // True if rows may differ in length. Then the longest sets the width.
    size_t width, height; // The size of the rows so far.
    size_t last_line;     // The line of the file to blame if rows are missing.
} GridShape;

// Returns a shape with no rows. `line_before` is the line of the file above the first row, or 0.
GridShape grid_shape_new(const Size *size, bool may_be_ragged, size_t line_before);

// Adds a row that has this text, this many cells and this line of the file. Returns false, with an
// error, if the row does not fit with the others or with the stated size.
bool grid_shape_add(GridShape *shape, Span row, size_t cells, size_t line, hp_error *error);

// Gives a new grid this shape, with empty cells, and allocates its `line_of_row` for the caller to
// fill. Returns false, with an error, if rows are missing or if the grid is too large.
bool grid_take_shape(Grid *grid, const GridShape *shape, hp_error *error);

#endif
