// The exit codes, and the messages that go to standard error.
#ifndef HP_CLI_ERRORS_H
#define HP_CLI_ERRORS_H

#include "error/error.h"

typedef enum {
    EXIT_YES,
    EXIT_NO,
    EXIT_UNKNOWN, // The budget ended before the answer was known.
    EXIT_BAD_INPUT,
    EXIT_FAULT, // Writing failed, memory ran out, or hardplay itself is at fault.
} ExitCode;

// A command that handles several puzzles exits with the highest of their codes.
static inline ExitCode exit_worse(ExitCode a, ExitCode b) {
    return a > b ? a : b;
}

// A message as the user sees it. It is large enough to start with any path.
typedef struct {
    char text[HP_MESSAGE_SIZE + 4200];
} ShownMessage;

// Tells this module the flags of the command, in the form that flag_names.h describes. The string
// must last as long as messages are shown.
void errors_set_flags(const char *flags);
// Returns a message or a note of the library, with its keys and options written as flags.
ShownMessage with_flag_names(const char *message);
// Returns "FILE:LINE: what is wrong". Without a `path`, it starts with "hardplay:".
ShownMessage describe_error(const char *path, const hp_error *error);

// Prints what describe_error returns, and returns the exit code for the error.
ExitCode report_error(const char *path, const hp_error *error);
// Returns true once report_error has been called.
bool errors_were_reported(void);
// Says that the system refused an allocation, and returns EXIT_FAULT.
ExitCode report_lack_of_memory(void);
// Prints "hardplay: " and the message.
PRINTF_LIKE(1) void report_message(const char *format, ...);
// Prints as report_message does, and returns EXIT_BAD_INPUT.
PRINTF_LIKE(1) ExitCode report_bad_usage(const char *format, ...);

#endif
