// Finds the word that a user probably meant, for messages that ask "did you mean ...?".
#ifndef HP_TEXT_SUGGEST_H
#define HP_TEXT_SUGGEST_H

#include "text/span.h"

// Returns the word of `list` that the fewest edits make out of `wanted`, and the first such word if
// there are several. The list is in lower case, with commas, as in "red, green". A word counts only
// if it is close, or if `wanted` is the start of it. The result is empty if no word counts.
Span suggest_nearest(Span wanted, Span list);

typedef struct {
    char text[320];
} Suggestion;

// Returns the end of a message about a word that is not in the list. It is "did you mean 'red'?
// Expected one of: red, green" if a word is close, and "expected one of: red, green" otherwise.
Suggestion suggest_among(Span wanted, const char *list);

#endif
