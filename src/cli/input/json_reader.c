#include "cli/input/json_reader.h"

#include <assert.h>

#include "base/clock.h"

static void skip_bytes(JsonReader *reader, size_t bytes) {
    assert(bytes <= reader->rest.length);
    reader->rest.text += bytes;
    reader->rest.length -= bytes;
}

char json_reader_peek(JsonReader *reader) {
    for (; reader->rest.length > 0; skip_bytes(reader, 1)) {
        const char next = reader->rest.text[0];
        if (!is_blank(next))
            return next;
        reader->rest.line += next == '\n';
    }
    return '\0';
}

// Reads the character if it comes next.
static bool take_character(JsonReader *reader, char wanted) {
    if (json_reader_peek(reader) != wanted)
        return false;
    skip_bytes(reader, 1);
    return true;
}

static bool fail_invalid(const JsonReader *reader, const char *cause) {
    return fail_input(reader->error, reader->rest.line + 1, "this is not valid JSON: %s", cause);
}

static bool check_deadline(JsonReader *reader) {
    enum { SCALARS_PER_CLOCK_CHECK = 4096 };
    return ++reader->scalars % SCALARS_PER_CLOCK_CHECK != 0 || reader->deadline == 0 ||
           clock_now() < reader->deadline ||
           fail(reader->error, HP_OVER_BUDGET, "the file cannot be read within --time");
}

static json_t *take_scalar(JsonReader *reader) {
    if (!check_deadline(reader))
        return NULL;
    // Jansson also says here how far it read when it succeeds.
    json_error_t parsing;
    json_t *value = json_loadb(reader->rest.text, reader->rest.length,
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &parsing);
    if (value)
        skip_bytes(reader, (size_t)parsing.position);
    else if (parsing.line < 1 || json_error_code(&parsing) == json_error_out_of_memory)
        fail_memory(reader->error, NULL);
    else
        fail_invalid(reader, parsing.text);
    return value;
}

static bool visit_field(JsonReader *reader, JsonVisitor *visit, void *context) {
    if (json_reader_peek(reader) != '"')
        return fail_invalid(reader, "expected the name of a field, in quotes");
    json_t *key = take_scalar(reader);
    const bool is_read = key &&
                         (take_character(reader, ':') || fail_invalid(reader, "expected ':'")) &&
                         visit(reader, json_string_value(key), context);
    json_decref(key);
    return is_read;
}

bool json_reader_visit(JsonReader *reader, JsonVisitor *visit, void *context) {
    assert(json_reader_peek(reader) == '{' || json_reader_peek(reader) == '[');
    const bool is_object = json_reader_peek(reader) == '{';
    const char end = is_object ? '}' : ']';
    skip_bytes(reader, 1);
    if (take_character(reader, end))
        return true;
    if (++reader->depth > JSON_PARSER_MAX_DEPTH)
        return fail_invalid(reader, "it is nested too deeply");
    do {
        if (!(is_object ? visit_field(reader, visit, context) : visit(reader, "", context)))
            return false;
    } while (take_character(reader, ','));
    reader->depth--;
    return take_character(reader, end) ||
           fail_invalid(reader, is_object ? "expected ',' or '}'" : "expected ',' or ']'");
}

static bool skip_value(JsonReader *reader, const char *key, void *context) {
    (void)key, (void)context;
    Span text;
    json_t *value = json_reader_take(reader, &text);
    const bool is_read = value != NULL;
    json_decref(value);
    return is_read;
}

json_t *json_reader_take(JsonReader *reader, Span *text) {
    const char first = json_reader_peek(reader);
    const char *start = reader->rest.text;
    json_t *value = NULL;
    if (first != '{' && first != '[')
        value = take_scalar(reader);
    else if (json_reader_visit(reader, skip_value, NULL))
        value = json_null();
    *text = (Span){start, (size_t)(reader->rest.text - start)};
    return value;
}
