// Prints the help, the manual page and the completion for bash. They are all made from the tables
// of commands and options.
#ifndef HP_CLI_HELP_H
#define HP_CLI_HELP_H

#include "cli/command.h"

void help_overview(FILE *file);
void help_command(const Command *command, FILE *file);
// The build installs what these two print.
void help_manual_page(FILE *file);
void help_bash_completion(FILE *file);

#endif
