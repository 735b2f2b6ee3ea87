// Finds the lines above a board that are not rows, but a title or its size, and a caption below it.
// A row with a typing mistake in it is still a row, so it gives an error and is not dropped.
#ifndef HP_FORMAT_LAYOUT_HEADINGS_H
#define HP_FORMAT_LAYOUT_HEADINGS_H

#include "format/layout/layout.h"

// Drops those lines, and notes a title or a caption. It never drops every row. Returns false, with
// an error, if a line is as likely to be a title as a row.
bool drop_headings(Layout *layout);

#endif
