// Knows the words that programs and spreadsheets write in a cell that has no value.
#ifndef HP_TEXT_MISSING_VALUE_H
#define HP_TEXT_MISSING_VALUE_H

#include "text/span.h"

// Returns true for a word that programs print for a missing value, such as None or NA.
bool is_missing_value(Span cell);

// Returns true if the text starts with what a spreadsheet shows for a failed formula, such as
// #REF!.
bool starts_with_formula_error(Span text);

#endif
