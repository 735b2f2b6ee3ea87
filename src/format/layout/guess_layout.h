// Reads a board however it is written: with commas, as nested lists, in a drawn box, under a title,
// and so on. Every game's boards come through here. docs/files.md lists the forms for users, and
// guess_layout.c gives the steps.
#ifndef HP_FORMAT_LAYOUT_GUESS_LAYOUT_H
#define HP_FORMAT_LAYOUT_GUESS_LAYOUT_H

#include "format/board_syntax.h"

// These two cells have no name in the file, so they get names that no file can hold. What they mean
// depends on the game, and the caller must rename them with grid_rename_cells.
// A missing value such as None becomes MARK_BLANK too, unless the game reads the key `empty`.
#define MARK_BLANK " "    // A cell with nothing in it.
#define MARK_MISSING "\n" // A cell beyond the end of a short row, in a game that has holes.

// Reads all of `rows` into the spec's grid, and notes the choices that it makes. It obeys the keys
// `size` and `empty`. Returns false, with an error, if the rows make no board, if they can as well
// be read in two ways, or if memory ran out.
bool spec_read_board(PuzzleSpec *spec, Lines rows, const BoardSyntax *syntax, hp_error *error);

#endif
