// Tells a line that is drawn above, below or between the rows, such as "-----", from a row of
// dashes that stand for empty cells.
#ifndef HP_FORMAT_LAYOUT_DRAWN_LINES_H
#define HP_FORMAT_LAYOUT_DRAWN_LINES_H

#include "format/layout/layout.h"

// Drops the drawn lines. It never drops every row. Returns false, with an error, if a line is as
// likely to be a row.
bool drop_drawn_lines(Layout *layout);

#endif
