#include "cli/input/json_answer.h"

#include <string.h>

#include "text/json.h"

bool json_answer_fail_moves(const JsonReader *reader) {
    return fail_input(reader->error, reader->rest.line + 1,
                      "this JSON is no answer; expected \"moves\", with a string for each");
}

// A blank would make two moves of one, and a # would hide the moves after it.
static bool is_one_move(const char *text) {
    return text[0] && !strpbrk(text, " \t\r\n\v\f#");
}

static bool read_move(JsonReader *reader, const char *key, void *moves) {
    (void)key;
    Span text;
    json_t *value = json_reader_take(reader, &text);
    if (!value)
        return false;
    const char *move = json_string_value(value);
    const bool is_good = move && (!moves || is_one_move(move));
    if (is_good && moves) {
        text_add(moves, move);
        text_add(moves, " ");
    }
    json_decref(value);
    return is_good || json_answer_fail_moves(reader);
}

static bool read_moves(JsonReader *reader, JsonAnswer *answer) {
    if (answer->has_moves)
        return fail_input(reader->error, reader->rest.line + 1,
                          "this JSON has \"moves\" twice; expected one list");
    answer->has_moves = true;
    return json_reader_peek(reader) == '[' ? json_reader_visit(reader, read_move, answer->moves)
                                           : json_answer_fail_moves(reader);
}

static void keep_field(JsonAnswer *answer, const char *key, Span text) {
    if (!answer->kept_fields)
        return;
    text_add(answer->kept_fields, ", ");
    json_write_string(&(JsonWriter){.text = answer->kept_fields}, NULL, key);
    text_add(answer->kept_fields, ": ");
    text_add_span(answer->kept_fields, text);
}

static void note_field(JsonAnswer *answer, const char *key, const json_t *value, Span text) {
    if (strcmp(key, "checkpoint") == 0) {
        answer->format = json_integer_value(value);
    } else if (strcmp(key, "score") == 0) {
        answer->has_score = json_is_integer(value);
        answer->score = json_integer_value(value);
    } else if (strcmp(key, "seconds") == 0) {
        answer->seconds = json_number_value(value);
    } else if (strcmp(key, "nodes") == 0) {
        answer->nodes = (uint64_t)json_integer_value(value);
    } else {
        keep_field(answer, key, text);
    }
    if (strcmp(key, "puzzle") == 0 && json_is_string(value)) {
        answer->has_puzzle = true;
        answer->puzzle = fingerprint_hash(json_string_value(value));
    }
    if (strcmp(key, "witness") == 0)
        answer->witness = text;
    answer->has_error |= strcmp(key, "error") == 0;
}

static bool read_field(JsonReader *reader, const char *key, void *answer) {
    if (strcmp(key, "moves") == 0)
        return read_moves(reader, answer);
    Span text;
    json_t *value = json_reader_take(reader, &text);
    if (!value)
        return false;
    note_field(answer, key, value, text);
    json_decref(value);
    return true;
}

bool json_answer_read(JsonAnswer *answer, JsonReader *reader) {
    if (json_reader_peek(reader) != '{')
        return fail_input(reader->error, reader->rest.line + 1,
                          "this is not valid JSON: expected an object for each answer");
    return json_reader_visit(reader, read_field, answer);
}
