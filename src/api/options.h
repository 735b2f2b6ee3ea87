// Reads the named options of a public call.
#ifndef HP_API_OPTIONS_H
#define HP_API_OPTIONS_H

#include "format/keys.h"

// Copies the options into `keys`, and refuses one whose name is not in `known`, which is a list
// such as "limit, failures". Free the keys even if this fails.
bool read_call_options(const hp_setting *options, size_t count, const char *known, Keys *keys,
                       hp_error *error);

#endif
