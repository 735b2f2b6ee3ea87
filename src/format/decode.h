// Turns the bytes of a file into text.
#ifndef HP_FORMAT_DECODE_H
#define HP_FORMAT_DECODE_H

#include "error/error.h"
#include "text/lines.h"

// Skips a UTF-8 byte order mark, and refuses bytes that are not text.
bool lines_open(Lines *lines, Span text, hp_error *error);

#endif
