#include "text/text.h"

#include <assert.h>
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

// Prepares to add `wanted` bytes. Returns how many bytes may be written at the end of the text,
// counting the zero byte. That is wanted + 1, unless the buffer is fixed or memory has run out.
static size_t reserve(Text *text, size_t wanted) {
    if (!text->fixed && !text->failed)
        text->failed = !memory_reserve(text->memory, &text->bytes, &text->capacity,
                                       text->length + wanted + 1, 1);
    if (text->failed || text->length >= text->capacity)
        return 0;
    return min_size(wanted + 1, text->capacity - text->length);
}

// Counts bytes that have just been added.
static void advance(Text *text, size_t length) {
    if (!text->failed)
        text->length += length;
    assert(text->fixed || text->failed || text->bytes[text->length] == '\0');
}

void text_add_span(Text *text, Span span) {
    const size_t writable = reserve(text, span.length);
    if (writable > 1)
        memcpy(text->bytes + text->length, span.start, writable - 1);
    if (writable > 0)
        text->bytes[text->length + writable - 1] = '\0';
    advance(text, span.length);
}

void text_add(Text *text, const char *string) {
    text_add_span(text, span_of(string));
}

void text_repeat(Text *text, char c, size_t count) {
    while (count-- > 0)
        text_add_span(text, (Span){&c, 1});
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const size_t length = (size_t)max_i32(0, vsnprintf(NULL, 0, format, measured));
    va_end(measured);
    const size_t writable = reserve(text, length);
    if (writable > 0)
        vsnprintf(text->bytes + text->length, writable, format, arguments);
    advance(text, length);
}

void text_printf(Text *text, const char *format, ...) {
    TEXT_ADD_ARGUMENTS(text, format);
}

void text_mark_cut(Text *text) {
    static const char MARK[] = "...";
    assert(text->fixed && text->capacity >= sizeof MARK);
    if (text->length < text->capacity)
        return;
    text->length = text->capacity - sizeof MARK;
    while (text->length > 0 && (text->bytes[text->length] & 0xC0) == 0x80)
        text->length--;
    text_add(text, MARK);
}

char *text_take(Text *text) {
    assert(!text->fixed);
    text_add(text, ""); // This allocates the zero byte of a text that is still empty.
    char *bytes = text->failed ? NULL : text->bytes;
    if (bytes)
        *text = (Text){.memory = text->memory};
    else
        text_free(text);
    return bytes;
}
