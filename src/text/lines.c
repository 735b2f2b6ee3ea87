#include "text/lines.h"

#include "base/numeric.h"

bool lines_next_raw(Lines *lines, Span *line) {
    if (lines->rest.length == 0)
        return false;
    Span taken = {lines->rest.start, 0};
    while (taken.length < lines->rest.length && taken.start[taken.length] != '\n' &&
           taken.start[taken.length] != '\r')
        taken.length++;
    const Span end = span_after(lines->rest, taken.length);
    const size_t end_length = span_starts_with(end, "\r\n") ? 2 : min_size(end.length, 1);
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
