// Reads a file that has an entry on each line, and gives it as the value of one key, with ; between
// the entries.
#ifndef HP_CLI_INPUT_KEY_FILE_H
#define HP_CLI_INPUT_KEY_FILE_H

#include <stddef.h>

// Each returns the value, which the caller frees with hp_free, or NULL after reporting an error.
char *queue_file_read(const char *path, size_t most_bytes);
char *kicks_file_read(const char *path, size_t most_bytes);

#endif
