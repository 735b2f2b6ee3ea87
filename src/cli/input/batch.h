// Goes through the puzzles of some files, each with its answer. A bad puzzle gets an entry that
// says so, and the others are still answered.
#ifndef HP_CLI_INPUT_BATCH_H
#define HP_CLI_INPUT_BATCH_H

#include "cli/command.h"
#include "cli/input/answers.h"

typedef struct {
    const Arguments *arguments;
    Output *output;
    const char *path; // of the puzzle's file
    const char *name;
    const hp_puzzle *puzzle; // NULL if it does not fit in --memory
    const hp_moves *moves;   // NULL if there is no MOVES file
    const hp_cursor *answer; // its part of the file of answers, or NULL
    bool *answer_at_fault;   // set it if an error is in that file
    size_t index, total;
    bool is_shared;    // every rank of the team has this item
    size_t bytes_held; // by the files and this puzzle
    double seconds_reading;
    void *context; // the batch's
} Item;

typedef struct {
    size_t puzzle_files; // the first operands
    const char *answers_path;
    AnswerKind answers_are;
    size_t memory_bytes;   // 0 for no limit
    const char *command;   // As in hp_read_options.
    bool shares_one;       // a lone puzzle goes to every rank of the team
    const char *separator; // between entries of text; NULL if the command prints at the end
    // Prints the inside of the item's entry. If it sets `error` instead, that is reported.
    ExitCode (*answer)(const Item *item, hp_error *error);
    void *context;
} Batch;

ExitCode batch_run(const Batch *batch, const Arguments *arguments, Output *output);

#endif
