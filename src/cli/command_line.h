// Parses a command line, by the table of options.
#ifndef HP_CLI_COMMAND_LINE_H
#define HP_CLI_COMMAND_LINE_H

#include "cli/options.h"

// `words` are those after the command's name, and the operands are moved to their front. It returns
// false after reporting a mistake.
bool command_line_parse(const char *command, OptionGroups groups, char **words, size_t count,
                        Arguments *arguments);

#endif
