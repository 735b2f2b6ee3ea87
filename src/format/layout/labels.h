// Finds the labels of a board's columns and rows, as a data frame or a diagram has them. Labels
// count from 0, 1 or A, and may have a word before the number, as in "V1". A row of the board can
// count like that too, so the other cells must show which it is.
//
//      ,0,1,2        A B C        1 R B B
//     0,R,B,B        1 2 2        0 R R B
//     1,R,R,B        1 1 2          0 1 2
#ifndef HP_FORMAT_LAYOUT_LABELS_H
#define HP_FORMAT_LAYOUT_LABELS_H

#include "format/layout/layout.h"

// Returns true if the cells of the box, which is a part of one row or column, count as labels do.
bool cells_count_as_labels(const CellTable *table, CellBox box);

// Drops the labels, and notes that. Returns false, with an error, if they are as likely to be
// cells.
bool drop_labels(Layout *layout);

#endif
