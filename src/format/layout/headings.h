// Finds the headings of a board: the lines above it that are not rows, but a title or its size. If
// a line could be a row, it is taken for a row. So a row with a typing mistake in it gives an
// error, and is not dropped in silence.
#ifndef HP_FORMAT_LAYOUT_HEADINGS_H
#define HP_FORMAT_LAYOUT_HEADINGS_H

#include "format/layout/cell_table.h"

// Returns how many of the table's first rows are headings. That is never all of them. It sets
// `title` to the first line of the title, or to an empty span if there is no title.
size_t headings_count(const CellTable *table, Span *title);

#endif
