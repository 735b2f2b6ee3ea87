// A Text is a string that is being written. Adding to it never reports a failure: if memory runs
// out, the Text remembers that and ignores the rest, so the writer checks only once, at the end.
#ifndef HP_TEXT_TEXT_H
#define HP_TEXT_TEXT_H

#include <stdarg.h>

#include "base/attributes.h"
#include "base/memory.h"
#include "text/span.h"

// Start one as {.memory = ...}, which grows as needed, or with text_in_buffer.
typedef struct {
    Memory *memory;
    char *bytes;     // The string with its zero byte, or NULL if nothing has been allocated yet.
    size_t length;   // The bytes that were added, with any that a fixed buffer could not hold.
    size_t capacity; // The size of `bytes`.
    bool fixed;      // True if `bytes` is the caller's buffer, which cannot grow.
    bool failed;     // True if memory ran out.
} Text;

// Returns an empty Text that writes into the caller's buffer. As with snprintf, what does not fit
// is cut off but is still counted in the length. With a size of 0 the Text only counts.
Text text_in_buffer(char *buffer, size_t size);

// Frees the string, unless it is the caller's buffer, and leaves the Text empty.
void text_free(Text *text);

// Each of these adds to the end of the text.
void text_add_span(Text *text, Span span);
void text_add(Text *text, const char *string);
void text_repeat(Text *text, char c, size_t count);
PRINTF_LIKE(2) void text_printf(Text *text, const char *format, ...);
void text_vprintf(Text *text, const char *format, va_list arguments);

// Formats the variable arguments of the enclosing function into the text.
#define TEXT_ADD_ARGUMENTS(text, format)                                                           \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        text_vprintf(text, format, arguments);                                                     \
        va_end(arguments);                                                                         \
    } while (0)

// If a text of text_in_buffer was cut off, this makes it end in "..." after a whole character.
void text_mark_cut(Text *text);

// Returns what has been written. The span is valid until the text changes, and only if nothing was
// cut off.
static inline Span text_span(const Text *text) {
    return (Span){text->bytes, text->length};
}

// Returns the string, which the caller must free with memory_free, and leaves the Text empty.
// Returns NULL if memory ran out at any point. The Text must not be one of text_in_buffer.
char *text_take(Text *text);

#endif
