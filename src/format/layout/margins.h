// Decides which blank rows and columns are a part of a board. Spreadsheets and indentation leave
// them round it, but in some games they may as well be empty cells.
#ifndef HP_FORMAT_LAYOUT_MARGINS_H
#define HP_FORMAT_LAYOUT_MARGINS_H

#include "format/layout/layout.h"

// Drops those that are no part of it. Returns false, with an error, if that cannot be told, or if
// blank rows part the board into what may be two.
bool drop_margins(Layout *layout);

#endif
