#include "format/decode.h"

#include <iconv.h>

bool starts_as_utf16(Span bytes) {
    return span_starts_with(bytes, "\xFF\xFE") || span_starts_with(bytes, "\xFE\xFF");
}

// Returns false if the bytes cannot be converted. iconv takes the byte order from the mark, and
// leaves the mark out. The page never calls this, so its linker drops iconv. But it does compile
// this file, and its compiler cannot handle errno.
static bool convert_utf16(Span bytes, char *utf8, size_t capacity, size_t *length) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return false;
    char *from = (char *)bytes.start;
    char *to = utf8;
    const bool is_converted = iconv(converter, &from, &bytes.length, &to, &capacity) != (size_t)-1;
    iconv_close(converter);
    *length = (size_t)(to - utf8);
    return is_converted;
}

bool decode_text(Span bytes, char **converted, size_t *length, hp_error *error) {
    *converted = NULL;
    *length = bytes.length;
    if (!starts_as_utf16(bytes))
        return true;
    // Two bytes of UTF-16 become at most three of UTF-8.
    const size_t capacity = bytes.length / 2 * 3;
    char *utf8 = memory_alloc(NULL, capacity, 1);
    if (!utf8)
        return fail_memory(error, NULL);
    if (convert_utf16(bytes, utf8, capacity, length)) {
        *converted = utf8;
        return true;
    }
    memory_free(utf8);
    return fail_input(error, 1,
                      "the file starts as UTF-16, and cannot be read as that; save it as UTF-8");
}

bool lines_open(Lines *lines, Span text, hp_error *error) {
    *lines = (Lines){0};
    if (starts_as_utf16(text))
        return fail_input(error, 1, "the file is UTF-16; save it as UTF-8");
    if (span_contains(text, '\0'))
        return fail_input(error, 1, "the file holds zero bytes; expected UTF-8 text");
    lines->rest = span_after(text, span_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
    return true;
}
