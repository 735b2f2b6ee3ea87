#include "cli/input/answers.h"

#include <assert.h>

#include "cli/input/json_answer.h"

static bool add_answer(AnswerFile *file, hp_cursor answer) {
    if (!memory_reserve(file->input.memory, &file->answers, &file->capacity, file->count + 1,
                        sizeof answer))
        return fail_memory(&file->input.error, file->input.memory);
    file->answers[file->count++] = answer;
    return true;
}

static bool split_text(AnswerFile *file) {
    hp_cursor rest = file->input.text;
    for (bool has_more = true; has_more;) {
        hp_cursor answer;
        has_more = hp_cursor_take_section(&rest, &answer);
        if (!add_answer(file, answer))
            return false;
    }
    return true;
}

// The entry of a bad puzzle has no answer, but it keeps its place among the others.
static bool add_json_witness(AnswerFile *file, JsonReader *reader) {
    const size_t lines_before = reader->rest.line;
    JsonAnswer answer = {0};
    if (!json_answer_read(&answer, reader))
        return false;
    if (answer.witness.length == 0 && !answer.has_error)
        return fail_input(reader->error, lines_before + 1,
                          "this JSON is no answer; expected \"witness\", with a list");
    const Span witness = answer.witness.length > 0 ? answer.witness : span_of("null");
    return add_answer(file, (hp_cursor){witness.start, witness.length, lines_before});
}

// Moves are shorter as text than as JSON. So they need no memory of their own, but are written over
// the part of their object that has been read.
static bool add_json_moves(AnswerFile *file, JsonReader *reader) {
    const hp_cursor start = reader->rest;
    Text moves = {.bytes = (char *)start.text, .capacity = start.length, .fixed = true};
    JsonAnswer answer = {.moves = &moves};
    if (!json_answer_read(&answer, reader))
        return false;
    assert(start.text + moves.length < reader->rest.text);
    if (!answer.has_moves && !answer.has_error)
        return json_answer_fail_moves(reader);
    file->is_checkpoint &= is_checkpoint_entry(&answer);
    if (file->is_checkpoint && !hash_index_add(&file->index, answer.puzzle, file->count))
        return fail_memory(reader->error, file->input.memory);
    return add_answer(file, (hp_cursor){start.text, moves.length, start.line});
}

// A set such as {1, 2} starts with a brace too, but no name in quotes follows.
static bool starts_with_object(hp_cursor file) {
    const Span text = span_trim((Span){file.text, file.length});
    if (!span_starts_with(text, "{"))
        return false;
    const Span inside = span_trim(span_after(text, 1));
    return inside.length == 0 || inside.start[0] == '"' || inside.start[0] == '}';
}

bool answer_file_split(AnswerFile *file, Input input, AnswerKind kind, double deadline) {
    *file = (AnswerFile){.input = input, .index.memory = input.memory};
    if (input.error.code != HP_OK)
        return false;
    if (!starts_with_object(input.text))
        return split_text(file);
    JsonReader reader = {.rest = input.text, .error = &file->input.error, .deadline = deadline};
    file->is_checkpoint = kind == ANSWERS_MOVES;
    while (json_reader_peek(&reader))
        if (!(kind == ANSWERS_MOVES ? add_json_moves : add_json_witness)(file, &reader))
            return false;
    return true;
}

void answer_file_free(AnswerFile *file) {
    hash_index_free(&file->index);
    memory_free(file->answers);
    input_free(&file->input);
}

bool answer_file_find(const AnswerFile *file, const hp_puzzle *puzzle, const hp_cursor **answer,
                      hp_error *error) {
    assert(file->is_checkpoint);
    char fingerprint[HP_FINGERPRINT_SIZE];
    if (!hp_puzzle_fingerprint(puzzle, fingerprint, error))
        return false;
    size_t place = 0;
    const bool is_found = hash_index_find(&file->index, fingerprint_hash(fingerprint), &place);
    *answer = is_found ? &file->answers[place] : NULL;
    return true;
}
