// A string being written. Start one as {.memory = ...}; check `failed` once, at the end.
#ifndef HP_TEXT_TEXT_H
#define HP_TEXT_TEXT_H

#include "base/attributes.h"
#include "base/memory.h"
#include "text/span.h"

typedef struct {
    Memory *memory;
    char *bytes; // ends in a zero byte; NULL until something is added
    size_t length, capacity;
    bool fixed;  // `bytes` is the caller's: what does not fit is counted and cut, as by snprintf
    bool failed; // memory ran out
} Text;

Text text_in_buffer(char *buffer, size_t size);
void text_free(Text *text);

void text_add_span(Text *text, Span span);
void text_add(Text *text, const char *string);
void text_repeat(Text *text, char c, size_t count);
PRINTF_LIKE(2) void text_printf(Text *text, const char *format, ...);

static inline Span text_span(const Text *text) {
    return (Span){text->bytes, text->length};
}

// Gives the string away, to be freed with memory_free; NULL if memory ran out.
char *text_take(Text *text);

#endif
