// The file of `solve --checkpoint`. It has one JSON object for each puzzle, on a line of its own,
// with the best moves so far and the budget that an unfinished command has spent on the puzzle.
// docs/clusters.md gives the format.
#ifndef HP_CLI_INPUT_CHECKPOINT_H
#define HP_CLI_INPUT_CHECKPOINT_H

#include <jansson.h>

#include "cli/input/batch.h"

typedef struct {
    char *path;
    // The objects as Jansson parsed them. They are changed in place and written back by Jansson, so
    // that whatever else a user has put in them is kept.
    json_t *entries;

    json_t *current;        // The entry of the puzzle that is being solved, or NULL before any.
    double earlier_seconds; // What earlier commands had spent on that puzzle.
    uint64_t earlier_nodes;

    double last_written; // The time of the latest writing, by clock_now.
    bool has_failed;     // True once the file could not be written.
} Checkpoint;

// Reads the file if it exists. An MPI `rank` above 0 has a file of its own, PATH.RANK. Close the
// checkpoint even if this fails.
bool checkpoint_open(Checkpoint *checkpoint, const char *path, unsigned rank, hp_error *error);
// Writes the file a last time, and returns false if it could ever not be written. If the command
// `has_finished`, its spending is forgotten, so that the next one starts with a full budget.
bool checkpoint_close(Checkpoint *checkpoint, bool has_finished);

// Makes the item's puzzle the current one. It sets `*saved` to the puzzle's best moves, which the
// caller frees, or to NULL if there are none.
bool checkpoint_begin(Checkpoint *checkpoint, const BatchItem *item, hp_moves **saved,
                      hp_error *error);
// Records how the current puzzle stands, and writes the file at most once a second. Between two
// writings, only a result that `is_final` is recorded.
void checkpoint_record(Checkpoint *checkpoint, const hp_result *so_far, bool is_final);

#endif
