// The Matrix Market format of NIST. A square matrix is read as a graph that has an edge for each
// entry that is not zero:
//
//     %%MatrixMarket matrix coordinate pattern symmetric
//     3 3 2         the rows, the columns and the entries
//     2 1           the row and the column of an entry, and its value unless this is a pattern
//     3 2
//
// With "array" for "coordinate", the values are listed column by column with no places. A complex
// value is two numbers. Of a matrix that is not "general", only the lower triangle is listed, and
// of a skew-symmetric one not even the diagonal.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_MATRIX_MARKET_H
#define HP_PROBLEMS_GRAPHS_FORMATS_MATRIX_MARKET_H

#include "problems/problem.h"

bool matrix_market_recognises(Lines lines);
// Unless the user `has_chosen` this format, a listed place with the value 0 is refused, since some
// programs write an edge of weight 0 like that.
bool matrix_market_read(Lines lines, bool has_chosen, Instance *graph, hp_error *error);

#endif
