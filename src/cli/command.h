// The table of commands. Each command has a file in commands/ that defines its entry.
#ifndef HP_CLI_COMMAND_H
#define HP_CLI_COMMAND_H

#include "cli/errors.h"
#include "cli/options.h"
#include "cli/output/output.h"

typedef struct {
    const char *name;
    const char *operands; // The operands as the help shows them, such as "PUZZLE [MOVES]".
    size_t least_operands, most_operands;
    OptionGroups options; // The options that it takes besides OPTIONS_COMMON.
    bool uses_all_ranks;  // True if MPI ranks share its work. Otherwise rank 0 does it all.
    bool draws_pictures;  // True if the ending of the name after -o can choose a kind of picture.
    const char *summary, *details, *example;
    ExitCode (*execute)(const Arguments *arguments, Output *output);
} Command;

extern const Command SOLVE_COMMAND, VERIFY_COMMAND, COUNT_COMMAND, SOLUTIONS_COMMAND, ODDS_COMMAND,
    COVER_COMMAND, SETUPS_COMMAND, ADVISE_COMMAND, RATE_COMMAND, GENERATE_COMMAND, SHOW_COMMAND,
    PLAY_COMMAND, REDUCE_COMMAND, EMBED_COMMAND, LIFT_COMMAND, CHECK_COMMAND, ENDINGS_COMMAND,
    EXPORT_COMMAND, PAPERS_COMMAND, LIST_COMMAND;

// The commands in the order of the help, followed by NULL.
extern const Command *const COMMANDS[];

// Returns NULL if no command has this name.
const Command *command_named(const char *name);

#endif
