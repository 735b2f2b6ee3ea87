// A file named on the command line, read whole.
#ifndef HP_CLI_INPUT_INPUT_H
#define HP_CLI_INPUT_INPUT_H

#include "hardplay_unstable.h"

typedef struct {
    const char *label; // the path, or <stdin>
    char *bytes;
    hp_cursor text;
    hp_error error; // why it could not be read
} Input;

// "-" is standard input, and a puzzle of one line may stand in place of its file.
// `most_bytes` is what --memory allows, or 0. Free it even if this fails.
bool input_read(Input *input, const char *path, size_t most_bytes);
// The same, where the file need not be text.
bool input_read_bytes(Input *input, const char *path, size_t most_bytes);
void input_free(Input *input);

// The file's name without folder or extension.
void input_stem(const Input *input, char name[HP_NAME_SIZE]);

#endif
