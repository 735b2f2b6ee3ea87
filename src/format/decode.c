#include "format/decode.h"

bool lines_open(Lines *lines, Span text, hp_error *error) {
    *lines = (Lines){0};
    if (span_starts_with(text, "\xFF\xFE") || span_starts_with(text, "\xFE\xFF"))
        return fail_input(error, 1, "the file is UTF-16; save it as UTF-8");
    if (span_contains(text, '\0'))
        return fail_input(error, 1, "the file holds zero bytes; expected UTF-8 text");
    lines->rest = span_after(text, span_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
    return true;
}
