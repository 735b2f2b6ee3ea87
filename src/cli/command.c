#include "cli/command.h"

#include <string.h>

const Command *const COMMANDS[] = {
    &SOLVE_COMMAND, &VERIFY_COMMAND, &COUNT_COMMAND,   &SOLUTIONS_COMMAND, &ODDS_COMMAND,
    &COVER_COMMAND, &SETUPS_COMMAND, &ADVISE_COMMAND,  &RATE_COMMAND,      &GENERATE_COMMAND,
    &SHOW_COMMAND,  &PLAY_COMMAND,   &EXPORT_COMMAND,  &REDUCE_COMMAND,    &EMBED_COMMAND,
    &LIFT_COMMAND,  &CHECK_COMMAND,  &ENDINGS_COMMAND, &PAPERS_COMMAND,    &LIST_COMMAND,
    NULL,
};

const Command *command_named(const char *name) {
    for (size_t i = 0; COMMANDS[i]; i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}
