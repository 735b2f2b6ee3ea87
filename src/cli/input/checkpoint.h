// The file of `solve --checkpoint`: a line of JSON for each puzzle, with its best moves and the
// budget that an unfinished run has spent on it. docs/clusters.md gives the format.
#ifndef HP_CLI_INPUT_CHECKPOINT_H
#define HP_CLI_INPUT_CHECKPOINT_H

#include <jansson.h>

#include "cli/input/batch.h"

typedef struct {
    char *path;
    json_t *entries;
    json_t *current;     // the entry of the puzzle being solved
    hp_result before;    // what earlier runs spent on that
    double last_written; // on the clock
    int failure;         // the first errno in writing
} Checkpoint;

// Reads the file if it is there. Close it even if this fails.
bool checkpoint_open(Checkpoint *checkpoint, const char *path, hp_error *error);
// After a run that `is_whole`, the next starts with its full budget. It complains of a failure.
bool checkpoint_close(Checkpoint *checkpoint, bool is_whole);

// Fills in `before`. The caller frees its moves, which may be NULL.
bool checkpoint_begin(Checkpoint *checkpoint, const Item *item, hp_error *error);
// Writes the file if it is time to.
void checkpoint_note(Checkpoint *checkpoint, const hp_result *so_far, bool is_final);

#endif
