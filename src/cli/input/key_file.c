#include "cli/input/key_file.h"

#include "cli/errors.h"
#include "cli/input/input.h"

char *key_file_read(const char *key, const char *path, size_t most_bytes) {
    Memory memory = {.limit = most_bytes};
    Input input;
    char *value = input_read(&input, path, &memory)
                      ? hp_cursor_read_key(key, input.text, &input.error)
                      : NULL;
    if (!value)
        report_error(input.label, &input.error);
    input_free(&input);
    return value;
}
