#include "text/lines.h"

#include "base/numeric.h"

bool lines_next_raw(Lines *lines, Span *line) {
    if (lines->rest.length == 0)
        return false;
    Span taken = {lines->rest.start, 0};
    for (; taken.length < lines->rest.length; taken.length++) {
        const unsigned char c = (unsigned char)taken.start[taken.length];
        if (c <= '\r' && (c == '\n' || c == '\r'))
            break;
    }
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
