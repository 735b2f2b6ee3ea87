// Compares names that users type, such as those of keys, games and choices, in any usual spelling.
#ifndef HP_TEXT_NAMES_H
#define HP_TEXT_NAMES_H

#include "text/span.h"

// Returns true if two names are the same apart from letter case, "_" for "-", and "or" for "our".
// So "Color_Count" matches "colour-count".
bool names_match(Span a, Span b);

// Returns the index of the matching name in a list such as "yes, no", or -1 if none matches.
int names_find(Span name, const char *list);

#endif
