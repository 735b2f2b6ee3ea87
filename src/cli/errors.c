#include "cli/errors.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "cli/flag_names.h"

static const char *command_flags = "";
static bool has_reported_error;

void errors_set_flags(const char *flags) {
    command_flags = flags;
}

ShownMessage with_flag_names(const char *message) {
    ShownMessage shown;
    Text text = text_in_buffer(shown.text, sizeof shown.text);
    write_with_flag_names(message, command_flags, &text);
    return shown;
}

ShownMessage describe_error(const char *path, const hp_error *error) {
    ShownMessage shown;
    Text text = text_in_buffer(shown.text, sizeof shown.text);
    text_add(&text, path ? path : "hardplay");
    if (path && error->line > 0)
        text_printf(&text, ":%zu", error->line);
    text_add(&text, ": ");
    write_with_flag_names(error->message, command_flags, &text);
    make_printable(shown.text);
    return shown;
}

ExitCode report_error(const char *path, const hp_error *error) {
    assert(error->code != HP_OK);
    has_reported_error = true;
    fprintf(stderr, "%s\n", describe_error(path, error).text);
    if (error->code == HP_BAD_INPUT)
        return EXIT_BAD_INPUT;
    return error->code == HP_OVER_BUDGET ? EXIT_UNKNOWN : EXIT_FAULT;
}

bool errors_were_reported(void) {
    return has_reported_error;
}

ExitCode report_lack_of_memory(void) {
    hp_error error;
    fail_memory(&error, NULL);
    return report_error(NULL, &error);
}

static void print_message(const char *format, va_list arguments) {
    ShownMessage shown;
    vsnprintf(shown.text, sizeof shown.text, format, arguments);
    make_printable(shown.text);
    fprintf(stderr, "hardplay: %s\n", shown.text);
}

void report_message(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

ExitCode report_bad_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}
