// Uses a shell command of the user's as one of a check's programs. The command is started once for
// each question. Nothing of an instance ever becomes a part of its shell line: it gets the instance
// on standard input, or as the name of a file among its arguments.
#ifndef HP_CLI_COMMANDS_CHECK_SUBPROCESS_H
#define HP_CLI_COMMANDS_CHECK_SUBPROCESS_H

#include "hardplay_unstable.h"

typedef struct {
    const char *command;  // It may be NULL, and there is then no program.
    const char *title;    // What messages call it.
    bool may_skip;        // True if the exit code 77 skips the instance, and is no error.
    double hang_seconds;  // It is ended after this long, or after 5 s if this is 0.
    double check_seconds; // The time limit of the whole check, or 0 for none.
} ShellCommand;

// The command must outlive the program.
hp_program shell_program(ShellCommand *command);

#endif
