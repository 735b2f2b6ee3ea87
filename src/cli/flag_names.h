// The library's messages name keys and options, because its other callers have no flags. This
// module words them for the command line: "the key 'goal'" becomes "--goal".
#ifndef HP_CLI_FLAG_NAMES_H
#define HP_CLI_FLAG_NAMES_H

#include "text/text.h"

// Adds the message to `text`, with each "the key 'NAME'" and "the option 'NAME'" written as --NAME
// if NAME is among `flags`. A name of one letter gets one dash. Whatever the message quotes is left
// as it is. `flags` holds names without dashes, each followed by a comma.
void write_with_flag_names(const char *message, const char *flags, Text *text);

#endif
