#include "bridge.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    Call *call;
} CALLS[] = {
    {"open", call_open},         {"input", call_input},     {"enter", call_enter},
    {"suggest", call_suggest},   {"picture", call_picture}, {"catalogue", call_catalogue},
    {"generate", call_generate}, {"solve", call_solve},     {"reduce", call_reduce},
    {"embed", call_embed},       {"lift", call_lift},       {"check", call_check},
};

hp_puzzle *read_puzzle(const char *text, const char *game, hp_error *error) {
    hp_cursor file;
    hp_cursor first;
    char name[HP_NAME_SIZE] = "puzzle";
    if (!hp_cursor_open(&file, text, strlen(text), error))
        return NULL;
    hp_cursor_next_puzzle(&file, &first);
    return hp_puzzle_read_ex(first, &(hp_read_options){.usual_game = game[0] ? game : NULL}, name,
                             error);
}

hp_moves *read_moves(const hp_puzzle *puzzle, const char *text, hp_error *error) {
    return puzzle ? hp_moves_read(puzzle, text, strlen(text), error) : NULL;
}

EXPORT("allocate") char *bridge_allocate(size_t size) {
    return malloc(size);
}

// `request` is from bridge_allocate, and is freed: the name and the arguments, each with its zero
// byte. The answer is valid until the next call.
EXPORT("call") const char *bridge_call(char *request, size_t size) {
    static char *answer;
    const char *arguments[MOST_ARGUMENTS];
    const char *next = request + strlen(request) + 1;
    for (size_t i = 0; i < MOST_ARGUMENTS; i++) {
        arguments[i] = next < request + size ? next : "";
        next += next < request + size ? strlen(next) + 1 : 0;
    }
    size_t length = 0;
    free(answer);
    Json json = {open_memstream(&answer, &length), true};
    if (!json.file)
        abort();
    hp_error error = {HP_INTERNAL, 0, "the page made an unknown call"};
    bool done = false;
    json_open(&json, NULL, '{');
    for (size_t i = 0; i < sizeof CALLS / sizeof CALLS[0]; i++)
        if (strcmp(request, CALLS[i].name) == 0)
            done = CALLS[i].call(arguments, &json, &error);
    if (!done) {
        json_text(&json, "error", error.message);
        json_number(&json, "line", (double)error.line);
    }
    json_close(&json, '}');
    if (fclose(json.file) != 0)
        abort();
    free(request);
    return answer;
}
