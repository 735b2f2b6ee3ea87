// Witnesses as text. These forms are read, and the first two are written:
//
//     plain numbers              1 -2 3, with a line of the file for each row of a nested witness
//     a JSON list                [1, -2, 3], or [[3, 3, 4], [3, 3, 4]] if it is nested
//     a SAT solver's output      a line "s SATISFIABLE", and then lines such as "v 1 -2 3 0"
//
// A # starts a comment, and so does a c that is the first word of a line. Any punctuation of
// tokens.h may separate the numbers, and a heading or their count may stand before them.
#ifndef HP_PROBLEMS_WITNESS_TEXT_H
#define HP_PROBLEMS_WITNESS_TEXT_H

#include "problems/problem.h"

// Reads a witness into an empty one, without checking that it is valid. It sets `*given` to false
// if the text says that there is no witness, as "s UNSATISFIABLE" and JSON's null do. Returns false
// on an error.
bool witness_read(const Problem *problem, Lines lines, Witness *witness, bool *given,
                  hp_error *error);

// Writes the witness as plain numbers, which end in a newline, or as JSON, which does not.
void witness_write(const Problem *problem, const Witness *witness, bool as_json, Text *text);

// These two do the same for a graph whose vertices have labels. `*given` is also false if a label
// is unknown or is given twice, and `reason` then says so.
bool witness_read_labels(const NameSet *labels, Lines lines, Witness *witness, bool *given,
                         char *reason, hp_error *error);
void witness_write_labels(const NameSet *labels, const Witness *witness, bool as_json, Text *text);

// Reads a witness of the instance, by its numbers or by its names, whichever the text uses.
bool witness_read_for(const Problem *problem, const Instance *instance, Lines lines,
                      Witness *witness, bool *given, char *reason, hp_error *error);

#endif
