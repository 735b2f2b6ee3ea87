// A file that is replaced whole or not at all. The bytes go to a temporary file, which takes the
// file's name once it is complete. Standard output, a device or a pipe cannot be replaced, so it is
// written directly.
//
// The functions that return an int return 0, or the errno of the first failure.
#ifndef HP_CLI_OUTPUT_ATOMIC_FILE_H
#define HP_CLI_OUTPUT_ATOMIC_FILE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    // The name for messages. It is also valid after a failure, and after closing.
    const char *label;
    // Both paths are NULL if the stream is written directly.
    char *final_path, *temporary_path;
    bool is_removed_on_signal;
} AtomicFile;

AtomicFile atomic_file_standard_output(void);
// A `path` of NULL or "-" is standard output. After a failure there is nothing to close.
int atomic_file_open(AtomicFile *file, const char *path);
// Opens the command's main output. If a signal ends the process, its temporary file is removed.
int atomic_file_open_output(AtomicFile *file, const char *path);
// Returns true if keeping what was written would replace a file that exists.
bool atomic_file_would_replace(const AtomicFile *file);
// `failure` is the errno of a failure that the caller met in writing, or 0. Unless `keep` is true
// and nothing failed, the file at the path stays as it was.
int atomic_file_close(AtomicFile *file, int failure, bool keep);

#endif
