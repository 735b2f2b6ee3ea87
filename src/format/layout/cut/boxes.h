// Reads boards that are drawn with bars and rules, in ASCII or with Unicode's box characters. A bar
// is a vertical stroke, and a rule is a line of the file that holds nothing but strokes.
//
//     +---+---+      +-----+      1 2 | 3 4      | 1 | 2 |
//     | 1 |   |      | 1 . |      ----+----      |---|---|
//     +---+---+      | . 4 |      5 6 | 7 8      | 3 | 4 |
//     |   | 4 |      +-----+
//     +---+---+
//      a grid        a frame       groups         Markdown
#ifndef HP_FORMAT_LAYOUT_CUT_BOXES_H
#define HP_FORMAT_LAYOUT_CUT_BOXES_H

#include "format/layout/cell_table.h"
#include "text/lines.h"

// Cuts the text into the table, and returns true, if its last line that is not a rule has a bar.
// Otherwise it returns false and adds nothing.
bool cut_box_layout(CellTable *table, Lines lines);

#endif
