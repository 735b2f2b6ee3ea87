// The two functions that the module exports. web/page/library.js calls them.
#include "bridge.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numeric.h"
#include "error/error.h"

static const struct {
    const char *name;
    BridgeCall *call;
} CALLS[] = {
    {"open", call_open},           {"input", call_input},       {"play", call_play},
    {"suggest", call_suggest},     {"draw", call_draw},         {"picture", call_picture},
    {"catalogue", call_catalogue}, {"generate", call_generate}, {"solve", call_solve},
    {"reduce", call_reduce},       {"embed", call_embed},       {"lift", call_lift},
    {"compare", call_compare},     {"claims", call_claims},     {"example", call_example},
    {"proof", call_proof},         {"judge", call_judge},       {"review", call_review},
    {"wrong", call_wrong},         {"guess", call_guess},       {"draft", call_draft},
    {"odds", call_odds},           {"minimal", call_minimal},   {"advise", call_advise},
    {"grade", call_grade},         {"sheets", call_sheets},
};

// Returns memory for the page to write a request into, or NULL.
EXPORT("allocate") char *bridge_allocate(size_t size) {
    return malloc(size);
}

static bool run_request(const char *request, size_t size, JsonWriter *answer, hp_error *error) {
    assert(size > 0 && request[size - 1] == '\0');
    const char *arguments[MAX_ARGUMENTS];
    size_t offset = strlen(request) + 1;
    for (size_t i = 0; i < MAX_ARGUMENTS; i++) {
        arguments[i] = offset < size ? request + offset : "";
        offset += strlen(arguments[i]) + 1;
    }
    for (size_t i = 0; i < COUNT_OF(CALLS); i++)
        if (strcmp(request, CALLS[i].name) == 0)
            return CALLS[i].call(arguments, answer, error);
    return fail(error, HP_INTERNAL, "the page made an unknown call");
}

// Carries out a request from bridge_allocate, and frees it. The request holds the name of the call
// and then its arguments, each ended by a zero byte. The answer is valid until the next call.
EXPORT("call") const char *bridge_call(char *request, size_t size) {
    static Text answer;
    text_free(&answer);
    JsonWriter json = {.text = &answer};
    hp_error error = {0};
    json_begin_object(&json, NULL);
    if (!run_request(request, size, &json, &error)) {
        json_write_string(&json, "error", error.message);
        json_write_unsigned(&json, "line", error.line);
    }
    json_end_object(&json);
    free(request);
    if (answer.failed)
        abort(); // The page reports a trap as a lack of memory.
    return answer.bytes;
}
