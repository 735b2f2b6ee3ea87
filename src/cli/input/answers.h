// A file with one answer for each puzzle: moves or whatever `solve` prints, or else witnesses or
// whatever `lift` prints.
#ifndef HP_CLI_INPUT_ANSWERS_H
#define HP_CLI_INPUT_ANSWERS_H

#include "cli/input/input.h"

typedef enum { ANSWERS_MOVES, ANSWERS_WITNESSES } AnswerKind;

typedef struct {
    hp_cursor text;
    char *owned; // the text, if it was taken out of JSON
} AnswerText;

typedef struct {
    AnswerKind kind;
    Input input;
    AnswerText *items;
    size_t count, capacity;
} Answers;

// An error is left in answers->input. Free them even then.
bool answers_read(Answers *answers, const char *path, AnswerKind kind);
void answers_free(Answers *answers);

#endif
