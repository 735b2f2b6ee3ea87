#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

Text text_in_buffer(char *buffer, size_t size) {
    if (size > 0)
        buffer[0] = '\0';
    return (Text){.bytes = buffer, .capacity = size, .fixed = true};
}

void text_free(Text *text) {
    if (!text->fixed)
        memory_free(text->bytes);
    *text = (Text){.memory = text->memory};
}

// How many bytes may be written at the end, the closing zero included.
static size_t make_room(Text *text, size_t wanted) {
    if (!text->fixed && !text->failed)
        text->failed = !memory_reserve(text->memory, &text->bytes, &text->capacity,
                                       text->length + wanted + 1, 1);
    if (text->failed || text->length >= text->capacity)
        return 0;
    return min_size(wanted + 1, text->capacity - text->length);
}

static void advance(Text *text, size_t length) {
    text->length += text->failed ? 0 : length;
}

void text_add_span(Text *text, Span span) {
    const size_t room = make_room(text, span.length);
    if (room > 1)
        memcpy(text->bytes + text->length, span.start, room - 1);
    if (room > 0)
        text->bytes[text->length + room - 1] = '\0';
    advance(text, span.length);
}

void text_add(Text *text, const char *string) {
    text_add_span(text, span_of(string));
}

void text_repeat(Text *text, char c, size_t count) {
    while (count-- > 0)
        text_add_span(text, (Span){&c, 1});
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)max_i32(0, vsnprintf(NULL, 0, format, arguments));
    va_end(arguments);
    const size_t room = make_room(text, length);
    if (room > 0) {
        va_start(arguments, format);
        vsnprintf(text->bytes + text->length, room, format, arguments);
        va_end(arguments);
    }
    advance(text, length);
}

char *text_take(Text *text) {
    text_add(text, "");
    char *bytes = text->failed ? NULL : text->bytes;
    if (bytes)
        *text = (Text){.memory = text->memory};
    else
        text_free(text);
    return bytes;
}
