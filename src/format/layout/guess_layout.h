// Reads a board however it is written: with commas, as nested lists, in a drawn box, under a title,
// and so on. Every game's boards come through here. docs/files.md lists the forms for users, and
// guess_layout.c gives the order in which they are tried.
#ifndef HP_FORMAT_LAYOUT_GUESS_LAYOUT_H
#define HP_FORMAT_LAYOUT_GUESS_LAYOUT_H

#include "format/grid_text.h"

// These two cells have no name in the file, so they get names that no file can hold. What they mean
// depends on the game, and the caller must rename them with grid_rename_cells.
#define MARK_BLANK " "    // A cell with nothing in it, or with None, null or NaN.
#define MARK_MISSING "\n" // A cell beyond the end of a short row, on a ragged board.

typedef struct {
    const Size *size; // The size that the file states, or NULL.
    // True if a row or a column of blank cells at the edge may be a part of the board. If it is
    // false, they are taken for padding and dropped.
    bool needs_margins;
    bool may_be_ragged; // True if rows may differ in length, as long as no size is stated.
    Span *title;        // If this is not NULL, it receives the first line of a skipped title.
} LayoutOptions;

// Reads all of `rows` into a new grid, top row first. An emoji square or circle becomes the name of
// its colour. Returns false, with an error, if the rows make no board or if memory ran out.
bool grid_read_any_layout(Grid *grid, Lines rows, LayoutOptions options, hp_error *error);

#endif
