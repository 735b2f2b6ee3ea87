// A file that is named on the command line, read whole and decoded. Under MPI only rank 0 reads it,
// because the other ranks may have neither the file nor standard input. So all ranks must ask for
// the same files in the same order.
#ifndef HP_CLI_INPUT_INPUT_H
#define HP_CLI_INPUT_INPUT_H

#include <stdio.h>

#include "base/memory.h"
#include "hardplay/files.h"

typedef enum {
    INPUT_FROM_FILE,
    INPUT_FROM_STDIN,
    INPUT_FROM_ARGUMENT, // The argument was itself a puzzle, such as another program's game ID.
} InputOrigin;

typedef struct {
    InputOrigin origin;
    const char *label; // The name for messages: the path, "<stdin>" or "<argument>".
    hp_cursor text;    // This points into `bytes` or `converted`, and the other of them is NULL.
    char *bytes;       // The file as it was read, from malloc.
    char *converted;   // The text of a UTF-16 file, from hp_decode.
    Memory *memory;    // The count that the text is charged to, or NULL.
    size_t charged;    // The bytes that were added to that count.
    hp_error error;    // The reason why it could not be read.
} Input;

// Reads a text file, or standard input for "-". The text is charged to `memory`, which may be
// NULL. It returns false after setting input->error. Free the input even then.
bool input_read(Input *input, const char *path, Memory *memory);
// Reads as input_read does, but leaves it to the caller to check that the file is text.
bool input_read_unchecked(Input *input, const char *path, Memory *memory);
// Reads as input_read does, but neither decodes nor checks the bytes.
bool input_read_bytes(Input *input, const char *path, Memory *memory);
// Reads an open file on this rank alone, and neither decodes nor checks it.
bool input_read_own(Input *input, FILE *file, Memory *memory);
void input_free(Input *input);

// Writes the name for a puzzle that has none: that of the file, without its folder and extension.
// It leaves space for a dash and a number.
void input_default_name(const Input *input, char name[HP_NAME_SIZE]);

#endif
