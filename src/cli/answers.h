// A MOVES file: plain moves, or whatever `solve` prints, with one answer for each puzzle.
#ifndef HP_CLI_ANSWERS_H
#define HP_CLI_ANSWERS_H

#include "cli/input.h"

typedef struct {
    hp_cursor moves;
    char *owned; // the text, if it was taken out of JSON
} AnswerText;

typedef struct {
    Input input;
    AnswerText *items;
    size_t count, capacity;
} Answers;

// An error is left in answers->input. Free them even then.
bool answers_read(Answers *answers, const char *path);
void answers_free(Answers *answers);

#endif
