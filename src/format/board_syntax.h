// What a game tells the reader of boards.
#ifndef HP_FORMAT_BOARD_SYNTAX_H
#define HP_FORMAT_BOARD_SYNTAX_H

#include "format/puzzle_spec.h"

// How people write the game's boards. Every entry is optional.
typedef struct {
    bool needs_margins; // True if blank rows and columns round a board may be a part of it.
    bool may_be_ragged; // True if rows may differ in length.
    // Rewrites other marks for cells as the game's own. Without it, a dash, -1 or a blank field
    // becomes an empty cell.
    bool (*normalise_cells)(PuzzleSpec *spec, hp_error *error);
    // True if normalise_cells applies the key `empty` itself. Otherwise that is done before.
    bool reads_empty_key;
} BoardSyntax;

#endif
