// A Grid is a rectangle of named cells: a board as a file states it, before any game has given the
// names a meaning. format/grid_text.h reads and writes its text.
//
// A file lists the top row first, but coordinates start from the bottom left:
//
//     R G .      y = 1      cells[3] cells[4] cells[5]
//     B B G      y = 0      cells[0] cells[1] cells[2]
#ifndef HP_BOARD_GRID_H
#define HP_BOARD_GRID_H

#include <assert.h>

#include "base/stop_check.h"
#include "board/cell.h"
#include "board/features.h"
#include "board/symbols.h"

enum { MAX_CELLS = 1 << 28 }; // The limit on the area of a board.

// The size of a board, in cells.
typedef struct {
    int32_t width, height;
} Size;

typedef struct {
    Memory *memory;
    int32_t width, height;
    Symbol *cells;         // The cells, row by row from the bottom.
    Symbols symbols;       // The names that the cells stand for.
    size_t *line_of_row;   // For each y, its line of the file. It is NULL if no file was read.
    StopCheck *stop_check; // It is set only while a file is read. Each cell is a step.
    // The features of the cells, in the same order. It is NULL until a game has read some.
    CellFeatures *features;
    FeatureSet feature_set; // The features that some cell has. setup_read fills this in.
} Grid;

// Returns the address of a cell, which must be on the grid.
static inline Symbol *grid_at(const Grid *grid, int32_t x, int32_t y) {
    assert(cell_is_inside((Cell){x, y}, grid->width, grid->height));
    return &grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
}

static inline size_t grid_area(const Grid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

// Returns the line of the file that a row came from, for an error message, or 0 if there is none.
static inline size_t grid_line(const Grid *grid, int32_t y) {
    assert(y >= 0 && y < grid->height);
    return grid->line_of_row ? grid->line_of_row[y] : 0;
}

static inline CellFeatures grid_features_at(const Grid *grid, Cell cell) {
    return grid->features ? grid->features[grid_at(grid, cell.x, cell.y) - grid->cells]
                          : (CellFeatures){0};
}

size_t grid_count_filled_cells(const Grid *grid);
// Returns the sum of features_count over all cells.
int64_t grid_count_feature(const Grid *grid, hp_feature feature);

// Returns a grid with no cells. Free it with grid_free, even after one of these functions fails.
Grid grid_new(Memory *memory);
void grid_free(Grid *grid);

// ---- Each bool function below returns false, with an error, if it fails.

// Gives the grid this size, and makes every cell empty. The symbols stay. It fails if the area is
// above MAX_CELLS, or if memory ran out.
bool grid_resize(Grid *grid, int64_t width, int64_t height, hp_error *error);

// Gives a grid that has no features an array of them, in which every cell is plain.
bool grid_add_features(Grid *grid, hp_error *error);

// Gives a cell the symbol of this name. It fails if memory ran out, or if the reading is stopped.
bool grid_name_cell(Grid *grid, Cell cell, Span name, hp_error *error);

// Adds empty rows on top until the grid has this height, and forgets the lines of the file.
bool grid_add_top_rows(Grid *grid, int32_t height, hp_error *error);

// Names the symbols from 1 to `count` "1", "2" and so on, as a generator needs. The grid must have
// no other names yet.
bool grid_number_colours(Grid *grid, int32_t count, hp_error *error);

// Says what each name in a grid should be called instead. To give it data of its own, make it the
// first field of a larger struct.
typedef struct CellRenamer CellRenamer;
struct CellRenamer {
    // Returns the new name, which may be the same. It may be asked twice about one name, and its
    // result must stay valid until the next call.
    Span (*rename)(CellRenamer *renamer, Span name);
};

// Renames every cell. Cells whose new names are equal get the same symbol, so the symbols may be
// numbered anew.
bool grid_rename_cells(Grid *grid, CellRenamer *renamer, hp_error *error);

// Fails unless every cell is empty, has a name that check_colour_name accepts, or is `wall`. A game
// without walls passes SYMBOL_NONE.
bool grid_check_colours(const Grid *grid, Symbol wall, hp_error *error);

// Returns the first line of the file that holds this symbol, or 0 if there is none.
size_t grid_first_line_with(const Grid *grid, Symbol symbol);

#endif
