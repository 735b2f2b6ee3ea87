// Rewrites the spellings that would not be cut into the right cells. Every line keeps its number.
//
//     1.600e+01 2.000e+00      16 2          NumPy saves its numbers like this.
//     > R G B                    R G B       A reply to a mail quotes the rows.
//     [1,] R G B               1 R G B       R labels a row like this, and a column as [,1].
//     1: RGB                   1 R G B       The cells after a label may be written together.
#ifndef HP_FORMAT_LAYOUT_CUT_RESPELL_H
#define HP_FORMAT_LAYOUT_CUT_RESPELL_H

#include "text/lines.h"
#include "text/text.h"

// If the text has such spellings, this adds it to `plain` without them, and returns true. On a
// board of numbers, the digits after a label are one number.
bool respell_board(Lines lines, bool is_numbered, Text *plain);

#endif
