// Labels, which are what a file calls its vertices or variables. Inside the library those
// are always numbered from 1, and a label is used wherever the user sees or gives one.
#ifndef HP_PROBLEMS_LABELS_H
#define HP_PROBLEMS_LABELS_H

#include "error/error.h"
#include "problems/name_set.h"
#include "text/tokens.h"

// Replaces the contents of `label` by what the token spells. A whole number gets its plain form. In
// a quoted name, the escapes of JSON and the doubled quotes of CSV are undone. Each run of blanks
// becomes one space. Returns false, with an error, if the result is not printable UTF-8.
bool label_read(Token token, Text *label, hp_error *error);

// Writes the label as a word that label_read turns back into it. The word has no slash, so it can
// stand in the key source-instance.
void label_write(Span label, Text *text);

typedef struct {
    char text[40];
} ShownLabel;

// Returns the label of a vertex for a message, or its number if there are no labels. A long label
// is cut. As with `quote`, the result lasts only to the end of the statement.
ShownLabel label_shown(const NameSet *labels, int64_t vertex);

#endif
