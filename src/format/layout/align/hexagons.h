// Works out where the rows of a board of hexagons start. People draw each row half a cell to the
// left or the right of the one above. A grid has every second row to the right, so it needs holes.
//
//      1 .                     # 1 .
//     . . .     is the grid    . . .
//      . 7                     # . 7
#ifndef HP_FORMAT_LAYOUT_HEXAGONS_H
#define HP_FORMAT_LAYOUT_HEXAGONS_H

#include "format/layout/align/spacing.h"

// Returns true if each row is indented by some cells and a half against the row above.
bool rows_are_staggered(const Spacing *spacing);

// If the rows are drawn as hexagons, this sets the column of each row's first cell and returns
// true. The lowest of those columns is 0.
bool find_hexagon_columns(const Spacing *spacing, size_t *columns);

// A spreadsheet shows hexagons in every other field, like the dark squares of a chessboard. This
// removes the fields between them, and leaves any other table alone.
void close_up_hexagons(CellTable *table);

#endif
