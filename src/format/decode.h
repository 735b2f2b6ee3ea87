// Turns the bytes of a file into text. A file is UTF-8 unless it starts with the byte order mark of
// UTF-16, and nothing is guessed. UTF-8 is not checked here, so a stray byte in a comment is
// harmless.
#ifndef HP_FORMAT_DECODE_H
#define HP_FORMAT_DECODE_H

#include "error/error.h"
#include "text/lines.h"

bool starts_as_utf16(Span bytes);

// Converts UTF-16 to UTF-8, and sets `*converted` to the result, which the caller frees with
// memory_free. Any other file is its own text, and then `*converted` is NULL. Either way, `*length`
// becomes the length of the text.
bool decode_text(Span bytes, char **converted, size_t *length, hp_error *error);

// Starts reading UTF-8 text, after its byte order mark if it has one. It refuses UTF-16 and zero
// bytes.
bool lines_open(Lines *lines, Span text, hp_error *error);

#endif
