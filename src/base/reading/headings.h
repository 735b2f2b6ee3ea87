// Finds the lines above a board that are no rows of it: a title, or the board's size.
#ifndef HP_BASE_READING_HEADINGS_H
#define HP_BASE_READING_HEADINGS_H

#include "base/reading/cells.h"

// How many of the first rows are such lines. A row with a slip in it is never taken for one.
size_t headings_count(const CellTable *table, bool *has_title);

#endif
