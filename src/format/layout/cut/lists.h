// Reads boards as programs print them. A list may have any kind of brackets and may span lines.
//
//     [[1, 2], [3, 4]]       lists of lists
//     ["RGB", "GGB"]         a list of strings, each of which is a row
//     [1][ ][3]              a pair of brackets for each cell, and a line for each row
#ifndef HP_FORMAT_LAYOUT_CUT_LISTS_H
#define HP_FORMAT_LAYOUT_CUT_LISTS_H

#include "error/error.h"
#include "format/layout/cell_table.h"
#include "text/lines.h"

// Returns true if the text ends in a closing bracket, apart from commas, semicolons and blanks.
bool is_list_layout(Lines lines);

// Cuts such a text into the table. Lines above the first list become rows of words, since they may
// be a title. Returns false, with an error, if the brackets are malformed.
bool cut_list_layout(CellTable *table, Lines lines, hp_error *error);

#endif
