// Where results go, as text or as JSON lines. A file is replaced only by a whole new one.
#ifndef HP_CLI_OUTPUT_OUTPUT_H
#define HP_CLI_OUTPUT_OUTPUT_H

#include <stdio.h>

#include "hardplay.h"

typedef struct {
    FILE *file;
    bool json;
    bool has_result; // without one, an existing file stays as it is
    size_t entries;

    const char *path;
    char *target, *draft; // NULL when writing directly
    int failure;          // the first errno
    bool in_object, is_quiet;
} Output;

// `path` may be NULL for standard output. Both complain if they fail.
bool output_open(Output *output, const char *path, bool json);
// The same for text, where the caller tells of a `failure`.
bool output_open_quietly(Output *output, const char *path);
bool output_close(Output *output);

// An entry is what is printed for one puzzle. As text, entries are set apart by `separator`.
void output_begin_entry(Output *output, const char *separator);
// False once writing has failed, so that a batch can stop.
bool output_end_entry(Output *output);

// These add to the entry's JSON object. After output_key, print the value yourself.
void output_key(Output *output, const char *key);
void output_quoted(Output *output, const char *text);
void output_string(Output *output, const char *key, const char *text);
void output_bool(Output *output, const char *key, bool value);
void output_count(Output *output, const char *key, uint64_t count);
void output_score(Output *output, bool has_score, int64_t score);
void output_spending(Output *output, double seconds, uint64_t nodes);

// "s", unless there is one.
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
