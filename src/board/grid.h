// A rectangle of named cells, as it is written in a file. What the names mean is up to a game.
#ifndef HP_BOARD_GRID_H
#define HP_BOARD_GRID_H

#include "board/cell.h"
#include "board/symbols.h"
#include "text/lines.h"

enum { MOST_CELLS = 1 << 28 };

typedef struct {
    int32_t width, height;
} Size;

typedef struct {
    Memory *memory;
    int32_t width, height;
    Symbol *cells; // row by row, from the bottom
    Symbols symbols;
    size_t *line_of_row; // NULL unless it was read from a file
} Grid;

static inline Symbol *grid_at(const Grid *grid, int32_t x, int32_t y) {
    return &grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
}

static inline size_t grid_area(const Grid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

static inline size_t grid_line(const Grid *grid, int32_t y) {
    return grid->line_of_row ? grid->line_of_row[y] : 0;
}

// "15x15", within MOST_CELLS.
bool size_parse(Span text, Size *size);
#define SIZE_EXPECTED "WIDTHxHEIGHT, such as 15x15, with 1 to 268435456 cells"

// A grid with no cells yet. Free it with grid_free, whatever happens in between.
Grid grid_new(Memory *memory);
void grid_free(Grid *grid);
// Fills it with dots.
bool grid_resize(Grid *grid, int64_t width, int64_t height, hp_error *error);
// Adds rows of dots on top.
bool grid_add_top_rows(Grid *grid, int32_t height, hp_error *error);

// The rows of a file, checked before anything is allocated for them.
typedef struct {
    const Size *size; // NULL if the file states none
    bool may_be_ragged;
    size_t width, height, last_line;
} GridShape;

GridShape grid_shape_new(const Size *size, bool may_be_ragged, size_t line_before);
bool grid_shape_add(GridShape *shape, Span row, size_t cells, size_t line, hp_error *error);
// Resizes the grid, and makes room for the line of each row.
bool grid_take_shape(Grid *grid, const GridShape *shape, hp_error *error);

// Reads all of `rows`, top first, with blanks or nothing between cells. grid_read_any_layout takes
// more forms.
bool grid_read(Grid *grid, Lines rows, const Size *size, hp_error *error);
void grid_write(const Grid *grid, Text *text);

// Names the symbols from 1 to `count` by their numbers, in a grid that has none yet.
bool grid_number_colours(Grid *grid, int32_t count, hp_error *error);

// `spell` gives the name that a cell's name stands for, which may be the same.
typedef struct CellRenamer CellRenamer;
struct CellRenamer {
    Span (*rename)(CellRenamer *renamer, Span name);
};
bool grid_rename_cells(Grid *grid, CellRenamer *renamer, hp_error *error);

size_t grid_first_line_with(const Grid *grid, Symbol symbol);
// Every cell must be a dot, a colour or `wall`, which may be SYMBOL_NONE.
bool grid_check_colours(const Grid *grid, Symbol wall, hp_error *error);

#endif
