// What a game tells the reader of boards.
#ifndef HP_FORMAT_BOARD_SYNTAX_H
#define HP_FORMAT_BOARD_SYNTAX_H

#include "format/puzzle_spec.h"

// How people write the game's boards. Every entry is optional, and a game of colours needs none.
typedef struct {
    // The marks for an empty cell besides ".", with blanks between them. The default is "- -1".
    const char *empty_marks;
    // The marks for a hole, which is a place that is no part of the board. If the game has holes, a
    // row may be shorter than the others, and the key `hole` names one more mark.
    const char *hole_marks;
    // If every cell can be written as one character, these are all those characters.
    const char *cell_characters;
    // True if blank rows and columns round a board may be a part of it.
    bool needs_margins;
    // True if no number stands twice on a board, and the largest is usually the number of cells.
    bool is_numbered;
    // The width that nearly every board has, or 0. Such a board stands on its bottom row.
    int32_t usual_width;
    // The key that makes the cells hexagons if its value is "hex". The second, fourth and other
    // even rows from the top then sit half a cell to the right.
    const char *hexagon_key;

    // Rewrites the marks as the game's own. Without it, the empty marks and blank cells become ".".
    bool (*normalise_cells)(PuzzleSpec *spec, hp_error *error);
    // True if normalise_cells applies the key `empty` itself. Otherwise that is done before.
    bool reads_empty_key;
} BoardSyntax;

#define DEFAULT_EMPTY_MARKS "- -1"

#endif
