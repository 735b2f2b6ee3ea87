// Finds the lines above a board that are no rows of it: a title, or the board's size.
#ifndef HP_FORMAT_LAYOUT_HEADINGS_H
#define HP_FORMAT_LAYOUT_HEADINGS_H

#include "format/layout/cell_table.h"

// How many of the first rows are such lines. A row with a slip in it is never taken for one.
size_t headings_count(const CellTable *table, bool *has_title);

#endif
