#include "error/error.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

static void set_error(hp_error *error, hp_code code, size_t line, const char *format,
                      va_list arguments) {
    assert(code != HP_OK);
    if (!error)
        return;
    // The new error is built in a copy, because an argument may point to the old message.
    hp_error fresh = {.code = code, .line = line};
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    *error = fresh;
}

bool fail(hp_error *error, hp_code code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, code, 0, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_input(hp_error *error, size_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, HP_BAD_INPUT, line, format, arguments);
    va_end(arguments);
    return false;
}

void describe_lack_of_memory(hp_error *error, const Memory *memory) {
    if (!memory || memory->limit == 0 || atomic_load(&memory->system_failed))
        fail(error, HP_NO_MEMORY, "out of memory: the system refused an allocation");
    else
        fail(error, HP_OVER_BUDGET, "this needs more memory than the budget allows");
}

bool reject(char *reason, const char *format, ...) {
    if (!reason)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, HP_MESSAGE_SIZE, format, arguments);
    va_end(arguments);
    return false;
}

void set_message(char *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, HP_MESSAGE_SIZE, format, arguments);
    va_end(arguments);
}

char *take_text(Text *text, hp_error *error) {
    char *bytes = text_take(text);
    if (!bytes)
        fail_memory(error, text->memory);
    return bytes;
}
