#include "cli/input/input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/mpi/ranks.h"
#include "cli/output/file_guard.h"
#include "error/error.h"

enum { CHUNK_BYTES = 1 << 16, MAX_FILE_BYTES = 2000000000 };

static bool check_size(Input *input, uint64_t bytes) {
    if (bytes > MAX_FILE_BYTES)
        return fail_input(&input->error, 0, "the file is too large; the limit is 2 GB");
    return bytes <= memory_available(input->memory) ||
           fail(&input->error, HP_OVER_BUDGET, "the file does not fit in --memory");
}

static void charge_text(Input *input) {
    input->charged = input->text.length;
    if (input->memory)
        atomic_fetch_add(&input->memory->used, input->charged);
}

// Reads into input->bytes, and counts them in input->text.length. The block grows with realloc and
// not as a Text, since realloc moves a large block without copying it. A copy could take a file
// that fits in --memory past that limit.
static bool read_stream(Input *input, FILE *file) {
    hp_error *error = &input->error;
    size_t *length = &input->text.length;
    size_t capacity = 0;
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && !check_size(input, (uint64_t)status.st_size))
        return false;
    for (size_t got = CHUNK_BYTES; got == CHUNK_BYTES;) {
        if (*length + CHUNK_BYTES > capacity) {
            capacity = 2 * capacity + CHUNK_BYTES;
            char *larger = realloc(input->bytes, capacity);
            if (!larger)
                return fail_memory(error, NULL);
            input->bytes = larger;
        }
        char *chunk = input->bytes + *length;
        got = fread(chunk, 1, CHUNK_BYTES, file);
        *length += got;
        if (ferror(file))
            return fail_input(error, 0, "cannot read it: %s", strerror(errno));
        // What is not text will be refused anyway, and it may be endless, as /dev/zero is.
        if (!hp_is_utf16(input->bytes, *length) && memchr(chunk, '\0', got))
            break;
        if (!check_size(input, *length))
            return false;
    }
    char *fitted = realloc(input->bytes, *length + 1);
    if (fitted)
        input->bytes = fitted;
    return true;
}

static void read_path(Input *input, const char *path) {
    input->origin = strcmp(path, "-") == 0 ? INPUT_FROM_STDIN : INPUT_FROM_FILE;
    FILE *file = input->origin == INPUT_FROM_STDIN ? stdin : fopen(path, "rb");
    if (!file && hp_is_one_line_puzzle(path)) {
        input->origin = INPUT_FROM_ARGUMENT;
        file = fmemopen((char *)path, strlen(path), "r");
    }
    if (!file) {
        fail(&input->error, errno == ENOMEM ? HP_NO_MEMORY : HP_BAD_INPUT, "cannot open it: %s",
             strerror(errno));
        return;
    }
    if (!read_stream(input, file))
        input_free(input);
    if (input->origin != INPUT_FROM_STDIN)
        fclose(file);
}

static bool decode(Input *input) {
    if (!hp_decode(input->bytes, input->text.length, &input->converted, &input->text.length,
                   &input->error)) {
        input_free(input);
        return false;
    }
    if (input->converted) {
        free(input->bytes);
        input->bytes = NULL;
    }
    input->text.text = input->converted ? input->converted : input->bytes;
    charge_text(input);
    return true;
}

static bool read_on_all_ranks(Input *input, const char *path, Memory *memory) {
    *input = (Input){.memory = memory};
    if (ranks_own() == 0)
        read_path(input, path);
    file_guard_add_input(path, (Span){input->bytes, input->text.length});
    ranks_broadcast(0, &input->origin, sizeof input->origin);
    ranks_broadcast(0, &input->error, sizeof input->error);
    ranks_broadcast_block(0, &input->bytes, &input->text.length);
    const char *const labels[] = {[INPUT_FROM_FILE] = path,
                                  [INPUT_FROM_STDIN] = "<stdin>",
                                  [INPUT_FROM_ARGUMENT] = "<argument>"};
    input->label = labels[input->origin];
    return input->error.code == HP_OK;
}

bool input_read_unchecked(Input *input, const char *path, Memory *memory) {
    return read_on_all_ranks(input, path, memory) && decode(input);
}

bool input_read_bytes(Input *input, const char *path, Memory *memory) {
    if (!read_on_all_ranks(input, path, memory))
        return false;
    input->text.text = input->bytes;
    charge_text(input);
    return true;
}

bool input_read(Input *input, const char *path, Memory *memory) {
    return input_read_unchecked(input, path, memory) &&
           hp_cursor_open(&input->text, input->text.text, input->text.length, &input->error);
}

bool input_read_own(Input *input, FILE *file, Memory *memory) {
    *input = (Input){.memory = memory};
    if (!read_stream(input, file))
        return false;
    input->text.text = input->bytes;
    charge_text(input);
    return true;
}

void input_free(Input *input) {
    if (input->memory)
        atomic_fetch_sub(&input->memory->used, input->charged);
    input->charged = 0;
    free(input->bytes);
    hp_free(input->converted);
    input->bytes = input->converted = NULL;
    input->text = (hp_cursor){0};
}

void input_default_name(const Input *input, char name[HP_NAME_SIZE]) {
    enum { SPACE_FOR_NUMBER = 24 };
    const char *slash = strrchr(input->label, '/');
    const char *const names[] = {[INPUT_FROM_FILE] = slash && slash[1] ? slash + 1 : input->label,
                                 [INPUT_FROM_STDIN] = "stdin",
                                 [INPUT_FROM_ARGUMENT] = "puzzle"};
    snprintf(name, HP_NAME_SIZE - SPACE_FOR_NUMBER, "%s", names[input->origin]);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    make_printable(name);
}
