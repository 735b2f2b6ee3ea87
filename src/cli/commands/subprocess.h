// A user's shell command as a reduction, for `check --with`.
#ifndef HP_CLI_COMMANDS_SUBPROCESS_H
#define HP_CLI_COMMANDS_SUBPROCESS_H

#include "hardplay_unstable.h"

typedef struct {
    const char *command;
    double check_seconds; // of the whole check; 0 for no limit
} Program;

hp_builder program_builder(Program *program);

#endif
