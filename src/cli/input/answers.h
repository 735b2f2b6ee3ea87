// Splits a MOVES or WITNESS file into one answer for each puzzle. A file that starts with '{' is a
// series of JSON objects, as `solve --json` and `lift --json` print them. In any other file, lines
// of --- stand between the answers.
#ifndef HP_CLI_INPUT_ANSWERS_H
#define HP_CLI_INPUT_ANSWERS_H

#include "cli/input/input.h"

typedef enum { ANSWERS_MOVES, ANSWERS_WITNESSES } AnswerKind;

typedef struct {
    hp_cursor text;
    char *from_json; // The block that holds the text, if it was taken out of JSON; or NULL.
} AnswerText;

typedef struct {
    AnswerKind kind;
    Input input;
    AnswerText *answers;
    size_t count, capacity;
} AnswerFile;

// Returns false after setting file->input.error. Free the file even then.
bool answer_file_read(AnswerFile *file, const char *path, AnswerKind kind);
void answer_file_free(AnswerFile *file);

// Returns the strings of a parsed JSON list as one, with a blank after each. Free it with
// memory_free. It is NULL if memory ran out.
struct json_t;
char *join_parsed_moves(const struct json_t *moves);

#endif
