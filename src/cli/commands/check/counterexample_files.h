// Saves a counterexample in a folder, as files that the other commands can replay.
#ifndef HP_CLI_COMMANDS_CHECK_COUNTEREXAMPLE_FILES_H
#define HP_CLI_COMMANDS_CHECK_COUNTEREXAMPLE_FILES_H

#include "cli/errors.h"
#include "hardplay.h"

// Makes the folder if it is missing, and writes instance.txt, board.txt, moves.txt and picture.svg.
// If the target is no puzzle, it writes instance.txt and target.txt.
ExitCode save_counterexample(const char *folder, const hp_check_report *report);

#endif
