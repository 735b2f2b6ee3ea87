// The format that the ending of an output file's name asks for, such as "png" for board.PNG.
#ifndef HP_CLI_OUTPUT_NAME_ENDING_H
#define HP_CLI_OUTPUT_NAME_ENDING_H

#include "cli/arguments.h"

// Returns the format if it is one that `show` draws, or else NULL. `path` may be NULL.
const char *picture_format_of(const char *path);
// Warns if the name after -o asks for a format that the file will not have. It is still written,
// because a script may give its files any names.
void warn_of_misleading_name(const Arguments *arguments, bool draws_pictures);

#endif
