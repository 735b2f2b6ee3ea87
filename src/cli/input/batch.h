// A batch is all the puzzles in the files of a command line, each paired with its answer if there
// is a file of answers. This module reads them and has the command print one entry for each. A bad
// puzzle gets an entry that says so, and the others are still handled. MPI ranks take the puzzles
// in turn.
#ifndef HP_CLI_INPUT_BATCH_H
#define HP_CLI_INPUT_BATCH_H

#include "cli/command.h"
#include "cli/input/answers.h"

// This stands between the text entries of a file that can be read back.
#define SECTION_SEPARATOR "---\n"

// One puzzle of a batch, with all that a command needs to handle it.
typedef struct {
    const Arguments *arguments;
    Output *output;
    void *context; // The `context` of the Batch.

    const char *path; // The label of the puzzle's file.
    const char *name;
    size_t index, total;     // The puzzle's place in the batch.
    const hp_puzzle *puzzle; // NULL if the puzzle or its moves are too large for the budget.
    const hp_cursor *answer; // The puzzle's part of the file of answers, or NULL.
    const hp_moves *moves;   // The answer read as moves, or NULL.
    bool replaces_moves;     // True if the entry takes the place of those moves in their file.
    hp_budget budget;        // What the flags leave, now that the puzzle has been read.
    bool is_on_all_ranks;    // True if several MPI ranks handle this puzzle at once.

    // The command sets this if its error lies in the file of answers, and not in the puzzle's.
    bool error_is_in_answer;
    // The command sets this if its entry says only that it refuses the answer. That is no result.
    bool is_refused;
    bool keeps_puzzle; // The command sets this if it will free the puzzle itself.
} BatchItem;

// What a command wants done with its puzzles.
typedef struct {
    size_t puzzle_files;      // The number of operands, from the first, that name puzzle files.
    const char *answers_path; // NULL if there is no file of answers.
    // If this is set, and says so of the last of several puzzle files, that file holds the answers.
    bool (*holds_answers)(const Input *last, const Input *first, const Arguments *arguments);
    AnswerKind answer_kind;
    size_t memory_bytes;     // The limit for the files and one puzzle, or 0 for none.
    Memory *memory;          // This takes the place of that limit if the command holds more files.
    double seconds_spent;    // The time that the command took to read those.
    const char *command;     // The `command` of hp_read_options, which can change the default keys.
    bool shares_lone_puzzle; // True if a batch of one puzzle goes to all MPI ranks.
    // This stands between entries of text. It is NULL if the command prints only at the end.
    const char *separator;
    // Prints the contents of the item's entry. If it sets `error` instead, the batch reports that.
    ExitCode (*handle)(BatchItem *item, hp_error *error);
    void *context;
} Batch;

// Returns the highest exit code of any puzzle.
ExitCode batch_process(const Batch *batch, const Arguments *arguments, Output *output);

// Returns what is left of a Memory, as a limit for the library. It is 0 only if there is no limit.
size_t memory_left(const Memory *memory);

#endif
