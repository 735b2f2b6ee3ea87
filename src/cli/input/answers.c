#include "cli/input/answers.h"

#include <assert.h>
#include <jansson.h>
#include <string.h>

#include "error/error.h"
#include "text/json.h"

static bool add_answer(AnswerFile *file, AnswerText answer) {
    if (!memory_reserve(NULL, &file->answers, &file->capacity, file->count + 1, sizeof answer)) {
        memory_free(answer.from_json);
        return fail_memory(&file->input.error, NULL);
    }
    file->answers[file->count++] = answer;
    return true;
}

static bool split_text(AnswerFile *file) {
    hp_cursor rest = file->input.text;
    for (bool has_more = true; has_more;) {
        AnswerText answer = {0};
        has_more = hp_cursor_take_section(&rest, &answer.text);
        if (!add_answer(file, answer))
            return false;
    }
    return true;
}

static void skip_bytes(hp_cursor *cursor, size_t bytes) {
    assert(bytes <= cursor->length);
    for (size_t i = 0; i < bytes; i++)
        cursor->line += cursor->text[i] == '\n';
    cursor->text += bytes;
    cursor->length -= bytes;
}

static void skip_blanks(hp_cursor *cursor) {
    while (cursor->length > 0 && strchr(" \t\r\n", cursor->text[0]))
        skip_bytes(cursor, 1);
}

// Adds an answer that takes over `text`, which is NULL if memory ran out.
static bool add_from_json(AnswerFile *file, char *text, size_t lines_before) {
    if (!text)
        return fail_memory(&file->input.error, NULL);
    const hp_cursor cursor = {.text = text, .length = strlen(text), .line = lines_before};
    return add_answer(file, (AnswerText){.text = cursor, .from_json = text});
}

// The entry of a bad puzzle has no answer, but it keeps its place among the others.
static bool is_error_entry(const json_t *object) {
    return json_object_get(object, "error") != NULL;
}

// Receives a piece of Jansson's output. It returns 0 unless memory ran out.
static int add_dumped_bytes(const char *bytes, size_t length, void *text) {
    text_add_span(text, (Span){bytes, length});
    return ((Text *)text)->failed ? -1 : 0;
}

static bool add_witness(AnswerFile *file, const json_t *object, size_t lines_before) {
    const json_t *witness = json_object_get(object, "witness");
    if (!witness && !is_error_entry(object))
        return fail_input(&file->input.error, lines_before + 1,
                          "this JSON is no answer; expected \"witness\", with a list");
    Text text = {0};
    // The library reads a witness from text.
    if (json_dump_callback(witness ? witness : json_null(), add_dumped_bytes, &text,
                           JSON_ENCODE_ANY) != 0)
        text.failed = true;
    return add_from_json(file, text_take(&text), lines_before);
}

char *join_parsed_moves(const json_t *moves) {
    Text text = {0};
    for (size_t i = 0; i < json_array_size(moves); i++) {
        assert(json_is_string(json_array_get(moves, i)));
        text_add(&text, json_string_value(json_array_get(moves, i)));
        text_add(&text, " ");
    }
    return text_take(&text);
}

// A blank would make two moves of one, and a # would hide the moves after it.
static bool is_one_move(const json_t *value) {
    const char *text = json_string_value(value);
    return text && text[0] && !strpbrk(text, " \t\r\n\v\f#");
}

static bool add_moves(AnswerFile *file, const json_t *object, size_t lines_before) {
    const json_t *moves = json_object_get(object, "moves");
    bool is_good = moves ? json_is_array(moves) : is_error_entry(object);
    for (size_t i = 0; is_good && i < json_array_size(moves); i++)
        is_good = is_one_move(json_array_get(moves, i));
    if (!is_good)
        return fail_input(&file->input.error, lines_before + 1,
                          "this JSON is no answer; expected \"moves\", with a string for each");
    return add_from_json(file, join_parsed_moves(moves), lines_before);
}

static bool split_json(AnswerFile *file, hp_cursor rest) {
    for (; rest.length > 0; skip_blanks(&rest)) {
        // Jansson also says here how far it read when it succeeds.
        json_error_t parsing;
        json_t *object = json_loadb(rest.text, rest.length,
                                    JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &parsing);
        if (!object && (parsing.line < 1 || json_error_code(&parsing) == json_error_out_of_memory))
            return fail_memory(&file->input.error, NULL);
        if (!object)
            return fail_input(&file->input.error, rest.line + (size_t)parsing.line,
                              "this is not valid JSON: %s", parsing.text);
        const bool added = file->kind == ANSWERS_MOVES ? add_moves(file, object, rest.line)
                                                       : add_witness(file, object, rest.line);
        json_decref(object);
        if (!added)
            return false;
        skip_bytes(&rest, (size_t)parsing.position);
    }
    return true;
}

bool answer_file_read(AnswerFile *file, const char *path, AnswerKind kind) {
    *file = (AnswerFile){.kind = kind};
    if (!input_read(&file->input, path, 0))
        return false;
    hp_cursor start = file->input.text;
    skip_blanks(&start);
    const bool is_json = start.length > 0 && start.text[0] == '{';
    return is_json ? split_json(file, start) : split_text(file);
}

void answer_file_free(AnswerFile *file) {
    for (size_t i = 0; i < file->count; i++)
        memory_free(file->answers[i].from_json);
    memory_free(file->answers);
    input_free(&file->input);
}
