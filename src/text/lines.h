// Reads a text one line at a time, and counts the lines. A line may end in LF, CRLF or CR.
#ifndef HP_TEXT_LINES_H
#define HP_TEXT_LINES_H

#include "text/span.h"

// A place in a text. Start one as {.rest = text}. To look ahead, read from a copy.
typedef struct {
    Span rest;     // The text that has not been read yet.
    size_t number; // The number of the line that was read last. The first line is number 1.
} Lines;

// Reads the next line as it stands, without its line end. Returns false if no text is left.
bool lines_next_raw(Lines *lines, Span *line);

// Reads the next line that is not blank, without the blanks round it. Returns false if no such
// line is left.
bool lines_next(Lines *lines, Span *line);

// Returns the last line that lines_next would read, or an empty span if there is none.
Span lines_last(Lines lines);

#endif
