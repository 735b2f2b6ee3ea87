#include "cli/input/answers.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/output/move_text.h"

static bool add(Answers *answers, AnswerText answer) {
    if (answers->count == answers->capacity) {
        const size_t capacity = 2 * answers->capacity + 16;
        AnswerText *items = realloc(answers->items, capacity * sizeof *items);
        if (!items) {
            free(answer.owned);
            return out_of_memory(&answers->input.error);
        }
        answers->items = items;
        answers->capacity = capacity;
    }
    answers->items[answers->count++] = answer;
    return true;
}

static void advance(hp_cursor *cursor, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        cursor->line += cursor->text[i] == '\n';
    cursor->text += bytes;
    cursor->length -= bytes;
}

static void skip_blanks(hp_cursor *cursor) {
    while (cursor->length > 0 && strchr(" \t\r\n", cursor->text[0]))
        advance(cursor, 1);
}

static bool split_text(Answers *answers) {
    hp_cursor rest = answers->input.text;
    for (bool more = true; more;) {
        hp_cursor moves;
        more = hp_cursor_take_section(&rest, &moves);
        if (!add(answers, (AnswerText){moves, NULL}))
            return false;
    }
    return true;
}

static bool is_one_word(const json_t *value) {
    const char *text = json_string_value(value);
    return text && text[0] && !strpbrk(text, " \t\r\n\v\f#");
}

static bool add_witness(Answers *answers, const json_t *object, size_t lines_before) {
    const json_t *witness = json_object_get(object, "witness");
    if (!witness && !json_object_get(object, "error"))
        return set_error(&answers->input.error, HP_BAD_INPUT, lines_before + 1,
                         "this JSON is no answer; expected \"witness\", with a list");
    char *text = json_dumps(witness ? witness : json_null(), JSON_ENCODE_ANY);
    return text ? add(answers, (AnswerText){{text, strlen(text), lines_before}, text})
                : out_of_memory(&answers->input.error);
}

static bool add_moves(Answers *answers, const json_t *object, size_t lines_before) {
    const json_t *moves = json_object_get(object, "moves");
    // The line of a bad puzzle has no moves, and keeps its place.
    bool good = moves ? json_is_array(moves) : json_object_get(object, "error") != NULL;
    for (size_t i = 0; good && i < json_array_size(moves); i++)
        good = is_one_word(json_array_get(moves, i));
    if (!good)
        return set_error(&answers->input.error, HP_BAD_INPUT, lines_before + 1,
                         "this JSON is no answer; expected \"moves\", with a string for each");
    char *text = spelling_join(moves);
    return text ? add(answers, (AnswerText){{text, strlen(text), lines_before}, text})
                : out_of_memory(&answers->input.error);
}

static bool split_json(Answers *answers, hp_cursor rest) {
    for (; rest.length > 0; skip_blanks(&rest)) {
        json_error_t fault;
        json_t *object = json_loadb(rest.text, rest.length,
                                    JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &fault);
        if (!object && (fault.line < 1 || json_error_code(&fault) == json_error_out_of_memory))
            return out_of_memory(&answers->input.error);
        if (!object)
            return set_error(&answers->input.error, HP_BAD_INPUT, rest.line + (size_t)fault.line,
                             "this is not valid JSON: %s", fault.text);
        const bool added = answers->kind == ANSWERS_MOVES ? add_moves(answers, object, rest.line)
                                                          : add_witness(answers, object, rest.line);
        json_decref(object);
        if (!added)
            return false;
        advance(&rest, (size_t)fault.position);
    }
    return true;
}

bool answers_read(Answers *answers, const char *path, AnswerKind kind) {
    *answers = (Answers){.kind = kind};
    if (!input_read(&answers->input, path, 0))
        return false;
    hp_cursor start = answers->input.text;
    skip_blanks(&start);
    return start.length > 0 && start.text[0] == '{' ? split_json(answers, start)
                                                    : split_text(answers);
}

void answers_free(Answers *answers) {
    for (size_t i = 0; i < answers->count; i++)
        free(answers->items[i].owned);
    free(answers->items);
    input_free(&answers->input);
}
