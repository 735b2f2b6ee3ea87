// Reads the file of --queue-file. It has one pattern on each line, as solution-finder's do.
#ifndef HP_CLI_INPUT_QUEUE_FILE_H
#define HP_CLI_INPUT_QUEUE_FILE_H

#include <stddef.h>

// Returns the patterns as a value for the key `queue`, or NULL after reporting why it cannot.
// `most_bytes` is what --memory allows. Free the string with memory_free.
char *queue_file_read(const char *path, size_t most_bytes);

#endif
