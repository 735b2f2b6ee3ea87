// Uses the shell command of `check --with` as a reduction. The command is started once for each
// instance. It reads the instance from standard input and prints a puzzle, or exits with 77 to skip
// the instance.
#ifndef HP_CLI_COMMANDS_CHECK_SUBPROCESS_H
#define HP_CLI_COMMANDS_CHECK_SUBPROCESS_H

#include "hardplay_unstable.h"

typedef struct {
    const char *command;
    double check_seconds; // The time limit of the whole check, or 0 for none.
} ShellReduction;

// The reduction must outlive the builder.
hp_builder shell_reduction_builder(ShellReduction *reduction);

#endif
