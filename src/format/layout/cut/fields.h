// Reads boards that have one line for each row, and separators or blanks between the cells.
//
//     R,G,B      R;;B      R G B      RGB
#ifndef HP_FORMAT_LAYOUT_CUT_FIELDS_H
#define HP_FORMAT_LAYOUT_CUT_FIELDS_H

#include "format/layout/cell_table.h"
#include "text/lines.h"

// Returns the character between the fields of a row, which is ";", "," or the tab. Returns 0 if
// there are only blanks between the cells. If `needs_margins` is true, tabs that stand before or
// after every row are fields too.
char find_separator(Lines lines, bool needs_margins);

// Cuts the text into the table. A line without the separator, such as a title, is cut into words.
// If there is no separator and `may_split_word` is true, a line of one word is cut into characters.
void cut_fields_or_words(CellTable *table, Lines lines, char separator, bool may_split_word);

#endif
