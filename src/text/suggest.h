// Words as people spell and misspell them.
#ifndef HP_TEXT_SUGGEST_H
#define HP_TEXT_SUGGEST_H

#include "text/span.h"

// Equal but for letter case, _ for -, and "or" for "our", as in color.
bool words_agree(Span a, Span b);

// The word of a list like "red, green" that takes the fewest edits to reach. Empty if none is
// close.
Span suggest_nearest(Span wanted, Span list);

// "did you mean 'red'? Expected one of: red, green", or only the second part.
typedef struct {
    char text[320];
} Suggestion;
Suggestion suggest_among(Span wanted, const char *list);

#endif
