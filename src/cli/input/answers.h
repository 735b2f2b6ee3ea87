// Splits a MOVES or WITNESS file into one answer for each puzzle. A file that starts with {" is a
// series of JSON objects, as `solve --json` and `lift --json` print them. In any other file, lines
// of --- stand between the answers. They are in the order of the puzzles, except in a checkpoint.
#ifndef HP_CLI_INPUT_ANSWERS_H
#define HP_CLI_INPUT_ANSWERS_H

#include "base/hash_index.h"
#include "cli/input/input.h"

typedef enum { ANSWERS_MOVES, ANSWERS_WITNESSES } AnswerKind;

typedef struct {
    Input input;
    hp_cursor *answers; // These point into the input.
    size_t count, capacity;
    bool is_checkpoint; // True if every answer is an entry of a checkpoint.
    HashIndex index;    // The places of those entries.
} AnswerFile;

// Takes over an input, which may hold an error. It returns false after setting file->input.error.
// Free the file even then. JSON is slow to read, so it is given up at the `deadline`, a time by
// clock_now, unless that is 0.
bool answer_file_split(AnswerFile *file, Input input, AnswerKind kind, double deadline);
void answer_file_free(AnswerFile *file);

// Sets `*answer` to the puzzle's moves in a checkpoint, or to NULL if it has no entry there.
bool answer_file_find(const AnswerFile *file, const hp_puzzle *puzzle, const hp_cursor **answer,
                      hp_error *error);

#endif
