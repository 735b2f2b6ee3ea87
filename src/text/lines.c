#include "text/lines.h"

#include "base/numeric.h"

enum { BLOCK_BYTES = 32 };

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

// The loop has no early exit, so that the compiler can use vector instructions.
static bool block_has_line_end(const char *block) {
    unsigned char found = 0;
    for (int i = 0; i < BLOCK_BYTES; i++)
        found |= is_line_end(block[i]);
    return found;
}

static size_t first_line_length(Span text) {
    size_t length = 0;
    while (length + BLOCK_BYTES <= text.length && !block_has_line_end(text.start + length))
        length += BLOCK_BYTES;
    while (length < text.length && !is_line_end(text.start[length]))
        length++;
    return length;
}

bool lines_next_raw(Lines *lines, Span *line) {
    if (lines->rest.length == 0)
        return false;
    const Span taken = {lines->rest.start, first_line_length(lines->rest)};
    const Span end = span_after(lines->rest, taken.length);
    const size_t end_length = end.length > 1 && end.start[0] == '\r' && end.start[1] == '\n'
                                  ? 2
                                  : min_size(end.length, 1);
    lines->rest = span_after(end, end_length);
    lines->number++;
    *line = taken;
    return true;
}

bool lines_next(Lines *lines, Span *line) {
    while (lines_next_raw(lines, line)) {
        *line = span_trim(*line);
        if (line->length > 0)
            return true;
    }
    return false;
}

Span lines_last(Lines lines) {
    Span last = {0};
    for (Span line; lines_next(&lines, &line);)
        last = line;
    return last;
}
