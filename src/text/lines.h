// A text file, line by line. Lines may end in LF, CRLF or CR.
#ifndef HP_TEXT_LINES_H
#define HP_TEXT_LINES_H

#include "text/span.h"

// Copy it to look ahead.
typedef struct {
    Span rest;
    size_t number; // of the line last taken, from 1
} Lines;

// The next line, without its end; false if none is left.
bool lines_next_raw(Lines *lines, Span *line);
// The next line that is not blank, trimmed; false at the end.
bool lines_next(Lines *lines, Span *line);

#endif
