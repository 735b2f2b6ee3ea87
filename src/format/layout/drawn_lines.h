// Removes from a table of cells whatever stands round the board and is no part of it.
#ifndef HP_FORMAT_LAYOUT_DRAWN_LINES_H
#define HP_FORMAT_LAYOUT_DRAWN_LINES_H

#include "board/grid.h"
#include "format/layout/cell_table.h"

// Drops drawn lines such as "-----", then the headings above the board, and then blank margins. A
// table that already has the stated `size` loses no headings or margins; `size` may be NULL. If
// `needs_margins` is true, margins are dropped only if the board has another way to write an empty
// cell.
//
// If a title was dropped, this returns its first line. Otherwise the result is empty.
Span trim_to_board(CellTable *table, const Size *size, bool needs_margins);

#endif
