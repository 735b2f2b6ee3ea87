// A file that is replaced whole or not at all. The bytes go to a draft that has no name, so nothing
// is left behind however the process ends. Only a complete draft is copied into place. An open
// descriptor, a device or a pipe cannot be replaced, so it is written directly.
//
// The functions that return an int return 0, or the first failure. That is an errno or
// FILE_IS_INPUT.
#ifndef HP_CLI_OUTPUT_ATOMIC_FILE_H
#define HP_CLI_OUTPUT_ATOMIC_FILE_H

#include <stdbool.h>
#include <stdio.h>

enum { FILE_IS_INPUT = -1 };

typedef struct {
    FILE *stream;
    // The path, or "standard output". It is also valid after a failure, and after closing.
    const char *label;
    bool is_draft; // False if the stream is written directly.
    // The caller sets this if being safe against a kill matters more than the file's hard links.
    bool prefers_rename;
} AtomicFile;

AtomicFile atomic_file_standard_output(void);
// A `path` of NULL or "-" is standard output. After a failure there is nothing to close.
int atomic_file_open(AtomicFile *file, const char *path);
// Returns true if keeping what was written would replace a file that is not empty.
bool atomic_file_would_replace(const AtomicFile *file);
// Copies a draft to standard output.
int atomic_file_print(const AtomicFile *file);
// `failure` is the errno of a failure that the caller met in writing, or 0. Unless `keep` is true
// and nothing failed, the file at the path stays as it was.
int atomic_file_close(AtomicFile *file, int failure, bool keep);
// Returns the words for a failure, as strerror does.
const char *atomic_file_describe(int failure);

#endif
