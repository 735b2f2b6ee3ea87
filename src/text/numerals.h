// Reads numbers as spreadsheets and programming languages print them.
#ifndef HP_TEXT_NUMERALS_H
#define HP_TEXT_NUMERALS_H

#include "text/span.h"

// Returns true if the word is a number, such as "-3", "0.5", "0,5" or "1e-3".
bool numeral_is_valid(Span word);

// Reads a whole number, which may also be written as "+3", "3.0", "3e0", "1_000" or "1'000".
// Returns false if the word is anything else, or is further from 0 than INT64_MAX.
bool numeral_to_whole(Span word, int64_t *number);

#endif
