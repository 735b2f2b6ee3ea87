// Formulas that are written out, with names for their variables:
//
//     (rain or sun) and (not rain or wind)
//
// The variables are numbered in the order in which they first appear, and their names become the
// instance's labels. A line end or a comma may stand for the `and` between two clauses, and a comma
// inside brackets for the `or` between two literals. formula_words.c lists the other signs.
#ifndef HP_PROBLEMS_FORMULAS_WRITTEN_FORMULA_H
#define HP_PROBLEMS_FORMULAS_WRITTEN_FORMULA_H

#include "problems/formulas/dimacs_cnf.h"

// Returns true unless the text has the header of DIMACS, or its first literal is a number.
bool formula_is_written_out(Lines lines);

// Reads the rest of the file as one formula. `rule` may be NULL.
bool written_formula_read(InstanceParser *parser, ClauseRule rule, Instance *formula,
                          hp_error *error);
// Writes a formula that was read in this way, so that it reads back the same.
void written_formula_write(const Instance *formula, Text *text);

// Returns true if the text gives an assignment by names, as "rain = true, not sun" does, and not by
// numbers. A formula without labels calls its variables x1, x2 and so on.
bool assignment_is_written_out(const Instance *formula, Lines lines);
// Reads such a text into an empty witness.
bool written_assignment_read(const Instance *formula, Lines lines, Witness *witness,
                             hp_error *error);

#endif
