// Reads a file that gives the value of one key of a puzzle, as --queue-file does.
#ifndef HP_CLI_INPUT_KEY_FILE_H
#define HP_CLI_INPUT_KEY_FILE_H

#include <stddef.h>

// Returns the value, which the caller frees with hp_free, or NULL after reporting an error.
char *key_file_read(const char *key, const char *path, size_t most_bytes);

#endif
