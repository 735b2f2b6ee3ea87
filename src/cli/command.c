#include "cli/command.h"

#include <stdarg.h>

ExitCode complain(const char *format, ...) {
    Message message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    hp_make_printable(message.text);
    fprintf(stderr, "hardplay: %s\n", message.text);
    return EXIT_BAD_INPUT;
}

Message message_for(const char *path, const hp_error *error) {
    Message message;
    if (path && error->line > 0)
        snprintf(message.text, sizeof message.text, "%s:%zu: %s", path, error->line,
                 error->message);
    else
        snprintf(message.text, sizeof message.text, "%s: %s", path ? path : "hardplay",
                 error->message);
    hp_make_printable(message.text);
    return message;
}

ExitCode report_error(const char *path, const hp_error *error) {
    fprintf(stderr, "%s\n", message_for(path, error).text);
    if (error->code == HP_BAD_INPUT)
        return EXIT_BAD_INPUT;
    return error->code == HP_OVER_BUDGET ? EXIT_UNKNOWN : EXIT_FAULT;
}

bool set_error(hp_error *error, hp_code code, size_t line, const char *format, ...) {
    *error = (hp_error){.code = code, .line = line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}
