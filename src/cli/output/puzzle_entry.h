// Prints a puzzle as an entry of a puzzle file.
#ifndef HP_CLI_OUTPUT_PUZZLE_ENTRY_H
#define HP_CLI_OUTPUT_PUZZLE_ENTRY_H

#include "cli/command.h"

ExitCode puzzle_entry_print(Output *output, const hp_puzzle *puzzle);

#endif
