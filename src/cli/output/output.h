// Prints the results of a command as a series of entries. An entry is what is printed for one
// puzzle, or for one thing that is listed. As text, it is whatever the command prints to `file`.
// With --json, it is one object on a line, whose fields the command writes with `json`.
#ifndef HP_CLI_OUTPUT_OUTPUT_H
#define HP_CLI_OUTPUT_OUTPUT_H

#include <stdint.h>
#include <stdio.h>

#include "text/json.h"

// An open Output points into itself, so it must not be copied.
typedef struct {
    FILE *file;
    bool is_json;
    JsonWriter json;
    Text json_buffer; // The JSON that has not yet been passed to `file`.
    size_t entries;   // The number of entries so far. Without any, no file is written.
    bool has_result;  // True once an entry is more than an error or a refusal.
    int failure;      // The errno of the first failure, or 0.
} Output;

void output_open(Output *output, FILE *file, bool is_json);
// Flushes the file but leaves it open, and returns `failure`.
int output_close(Output *output);
// Records that the output is incomplete, unless an earlier failure is recorded. 0 stands for EIO.
void output_fail(Output *output, int failure);
// Writes the bytes, or records why it could not.
void output_write(Output *output, const char *bytes, size_t length);
// Makes sure that no output file is written, whatever has been printed.
void output_discard(Output *output);

// As text, `separator` is printed before every entry but the first.
void output_begin_entry(Output *output, const char *separator);
// These two return false once writing has failed, so that a batch can stop.
bool output_end_entry(Output *output);
bool output_flush(Output *output);

// Writes the field "score", which is null in a game that has none.
void write_score_field(JsonWriter *json, bool has_score, int64_t score);
// Writes the fields "seconds" and "nodes".
void write_spending_fields(JsonWriter *json, double seconds, uint64_t nodes);
// Writes the field `name` as a list of strings. `moves` holds them between blanks.
void write_moves_field(JsonWriter *json, const char *name, Span moves);

// Returns the ending of a noun that follows this count.
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
