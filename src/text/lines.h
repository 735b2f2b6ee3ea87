// A text file, line by line. Lines may end in LF, CRLF or CR, and a UTF-8 byte order mark is
// skipped.
#ifndef HP_TEXT_LINES_H
#define HP_TEXT_LINES_H

#include "hardplay.h"
#include "text/span.h"

// Copy it to look ahead.
typedef struct {
    Span rest;
    size_t number; // of the line last taken, from 1
} Lines;

// Refuses what is not text.
bool lines_open(Lines *lines, Span text, hp_error *error);
// The next line, without its end; false if none is left.
bool lines_next_raw(Lines *lines, Span *line);
// The next line that is not blank, trimmed; false at the end.
bool lines_next(Lines *lines, Span *line);

#endif
