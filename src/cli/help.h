// What the command says of itself, all from the tables of commands and options.
#ifndef HP_CLI_HELP_H
#define HP_CLI_HELP_H

#include "cli/command.h"

void help_overview(FILE *file);
void help_command(const Command *command, FILE *file);
// The build installs these two.
void help_manual_page(FILE *file);
void help_bash_completion(FILE *file);

#endif
