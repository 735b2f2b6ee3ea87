// Uses a shell command of the user's as one of a check's programs. The command is started once for
// each question. Nothing of an instance ever becomes a part of its shell line: it gets the instance
// on standard input, or as the name of a file among its arguments.
#ifndef HP_CLI_COMMANDS_CHECK_SUBPROCESS_H
#define HP_CLI_COMMANDS_CHECK_SUBPROCESS_H

#include "hardplay.h"

typedef struct {
    const char *command;
    const char *title;    // What messages call it.
    bool may_skip;        // True if the exit code 77 skips the instance, and is no error.
    double hang_seconds;  // It is ended after this long, or after 5 s if this is 0.
    double check_seconds; // The time limit of the whole check, or 0 for none.
} ShellCommand;

// This is an hp_program, whose context is a ShellCommand.
hp_program_result shell_run(void *context, const hp_program_request *request, hp_error *error);

#endif
