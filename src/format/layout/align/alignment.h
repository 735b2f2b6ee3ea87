// Puts each cell in the column in which it is written, on a board whose blanks stand for cells.
// They are empty cells, or holes if the board has a mark for those that are empty.
//
//     2           ###  #####            1
//     21          ###  #####      4  3  2
//     113                         5  .  7
#ifndef HP_FORMAT_LAYOUT_ALIGNMENT_H
#define HP_FORMAT_LAYOUT_ALIGNMENT_H

#include "format/layout/layout.h"

// Rebuilds the table of such a board, and leaves any other alone. Returns false, with an error, if
// the blanks are as likely to be untidy typing, or if memory ran out.
bool align_cells(Layout *layout);

#endif
