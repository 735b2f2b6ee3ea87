// NumPy and some spreadsheets save 16 as 1.600e+01. A cell is a part of the text, so such numbers
// must be written out before the text is cut.
#ifndef HP_FORMAT_LAYOUT_CUT_EXPONENTS_H
#define HP_FORMAT_LAYOUT_CUT_EXPONENTS_H

#include "text/span.h"
#include "text/text.h"

// If the text has whole numbers with an exponent such as e+01, this adds the text to `plain` with
// those written out, and returns true.
bool write_out_exponents(Span text, Text *plain);

#endif
