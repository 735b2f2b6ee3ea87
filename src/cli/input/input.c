#include "cli/input/input.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/command.h"
#include "cli/mpi/ranks.h"

enum { CHUNK = 1 << 16, MOST_FILE_BYTES = 2000000000 };

static const char STANDARD_INPUT[] = "<stdin>";
static const char ARGUMENT[] = "<argument>";

static bool refuse_size(Input *input) {
    return set_error(&input->error, HP_BAD_INPUT, 0, "the file is too large; the limit is 2 GB");
}

static bool is_utf16(const char *bytes, size_t length) {
    return length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
}

static bool convert_utf16(Input *input, size_t *length) {
    size_t room = *length / 2 * 3 + 1;
    char *converted = malloc(room);
    char *from = input->bytes;
    char *to = converted;
    iconv_t converter = converted ? iconv_open("UTF-8", "UTF-16") : NULL;
    const bool is_open = converted && (intptr_t)converter != -1;
    const bool done = is_open && iconv(converter, &from, length, &to, &room) != (size_t)-1;
    if (is_open)
        iconv_close(converter);
    free(input->bytes);
    input->bytes = converted;
    *length = done ? (size_t)(to - converted) : 0;
    if (!converted)
        return set_error(&input->error, HP_NO_MEMORY, 0, "out of memory while reading the file");
    return done ||
           set_error(&input->error, HP_BAD_INPUT, 1,
                     "the file starts as UTF-16, and cannot be read as that; save it as UTF-8");
}

static bool read_all(Input *input, FILE *file, size_t most_bytes, size_t *length) {
    hp_error *error = &input->error;
    size_t capacity = 0;
    struct stat facts;
    if (fstat(fileno(file), &facts) == 0 && facts.st_size > MOST_FILE_BYTES)
        return refuse_size(input);
    for (size_t got = CHUNK; got == CHUNK;) {
        if (*length + CHUNK > capacity) {
            capacity = 2 * capacity + CHUNK;
            char *larger = realloc(input->bytes, capacity);
            if (!larger)
                return set_error(error, HP_NO_MEMORY, 0, "out of memory while reading the file");
            input->bytes = larger;
        }
        got = fread(input->bytes + *length, 1, CHUNK, file);
        *length += got;
        if (ferror(file))
            return set_error(error, HP_BAD_INPUT, 0, "cannot read it: %s", strerror(errno));
        if (!is_utf16(input->bytes, *length) && memchr(input->bytes + *length - got, '\0', got))
            break; // it is not text, and may be endless
        if (*length > MOST_FILE_BYTES)
            return refuse_size(input);
        if (most_bytes > 0 && *length > most_bytes)
            return set_error(error, HP_OVER_BUDGET, 0, "the file does not fit in --memory");
    }
    if (is_utf16(input->bytes, *length) && !convert_utf16(input, length))
        return false;
    char *fitted = realloc(input->bytes, *length + 1);
    input->bytes = fitted ? fitted : input->bytes;
    return true;
}

static bool read_here(Input *input, const char *path, size_t most_bytes) {
    const bool standard = strcmp(path, "-") == 0;
    *input = (Input){.label = standard ? STANDARD_INPUT : path};
    FILE *file = standard ? stdin : fopen(path, "rb");
    if (!file && hp_is_one_line_puzzle(path)) {
        input->label = ARGUMENT;
        file = fmemopen((char *)path, strlen(path), "r");
    }
    if (!file)
        return set_error(&input->error, errno == ENOMEM ? HP_NO_MEMORY : HP_BAD_INPUT, 0,
                         "cannot open it: %s", strerror(errno));
    size_t length = 0;
    const bool read = read_all(input, file, most_bytes, &length);
    input->text = (hp_cursor){input->bytes, length, 0};
    if (!standard)
        fclose(file);
    if (!read)
        input_free(input);
    return read;
}

// The other ranks may have neither the file nor standard input.
bool input_read_bytes(Input *input, const char *path, size_t most_bytes) {
    *input = (Input){.label = strcmp(path, "-") == 0 ? STANDARD_INPUT : path};
    if (team_rank() == 0)
        read_here(input, path, most_bytes);
    struct {
        hp_error error;
        bool is_argument;
    } facts = {input->error, input->label == ARGUMENT};
    char *shared = team_rank() == 0 ? (char *)&facts : NULL;
    team_broadcast(0, &shared, &(size_t){sizeof facts});
    team_broadcast(0, &input->bytes, &input->text.length);
    if (shared != (char *)&facts) {
        memcpy(&facts, shared, sizeof facts);
        free(shared);
    }
    input->error = facts.error;
    input->label = facts.is_argument ? ARGUMENT : input->label;
    input->text.text = input->bytes;
    return input->error.code == HP_OK;
}

bool input_read(Input *input, const char *path, size_t most_bytes) {
    return input_read_bytes(input, path, most_bytes) &&
           hp_cursor_open(&input->text, input->bytes, input->text.length, &input->error);
}

void input_free(Input *input) {
    free(input->bytes);
    input->bytes = NULL;
    input->text = (hp_cursor){0};
}

void input_stem(const Input *input, char name[HP_NAME_SIZE]) {
    const char *slash = strrchr(input->label, '/');
    const char *base = slash && slash[1] ? slash + 1 : input->label;
    base = input->label == STANDARD_INPUT ? "stdin" : input->label == ARGUMENT ? "puzzle" : base;
    snprintf(name, HP_NAME_SIZE - 24, "%s", base);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    make_printable(name);
}
