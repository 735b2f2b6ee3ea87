// Errors are values with a sentence. Each function here returns false, for `return fail(...)`.
#ifndef HP_ERROR_ERROR_H
#define HP_ERROR_ERROR_H

#include "hardplay.h"
#include "text/text.h"

// `error` may be NULL throughout.
PRINTF_LIKE(3) bool fail(hp_error *error, hp_code code, const char *format, ...);
// `line` is 0 if no line is at fault.
PRINTF_LIKE(3) bool fail_input(hp_error *error, size_t line, const char *format, ...);
// After memory_alloc gave NULL: says whether the limit or the system refused.
void describe_lack_of_memory(hp_error *error, const Memory *memory);

static inline bool fail_memory(hp_error *error, const Memory *memory) {
    describe_lack_of_memory(error, memory);
    return false;
}

// As text_take, with an error if memory ran out.
char *take_text(Text *text, hp_error *error);

// Writes a message into HP_MESSAGE_SIZE bytes, and cuts what does not fit.
PRINTF_LIKE(2) void set_message(char *message, const char *format, ...);

// Writes why a move is illegal or a goal is missed into HP_MESSAGE_SIZE bytes, unless `reason` is
// NULL.
PRINTF_LIKE(2) bool reject(char *reason, const char *format, ...);

#endif
