// The one reader of boards, for every game. docs/files.md lists the forms that it takes.
#ifndef HP_FORMAT_LAYOUT_GUESS_LAYOUT_H
#define HP_FORMAT_LAYOUT_GUESS_LAYOUT_H

#include "board/grid.h"

// Names that no file can hold. Respelling must take them away.
#define MARK_BLANK " "    // a cell with nothing in it
#define MARK_MISSING "\n" // past the end of a short row

typedef struct {
    const Size *size;   // NULL if the file states none
    bool needs_margins; // a row or a column of blank cells is part of the board
    bool may_be_ragged;
    Text *note; // hears of a title that was skipped; may be NULL
} LayoutOptions;

// Reads all of `rows`, top first. Emoji squares become the names of their colours.
bool grid_read_any_layout(Grid *grid, Lines rows, LayoutOptions options, hp_error *error);
// Does the same for the value of a key. False if it holds none.
bool board_spell_emoji(Span words, Text *spelt);

#endif
