// The entries of `solve --checkpoint`. There is one JSON object for each puzzle, on a line of its
// own, with the best moves so far and the budget that an unfinished command has spent on the
// puzzle. docs/clusters.md gives the format.
//
// The entries are held as text. So those of other puzzles are written back as they were read, and
// so is any field that a user has added.
#ifndef HP_CLI_INPUT_CHECKPOINT_H
#define HP_CLI_INPUT_CHECKPOINT_H

#include "cli/input/batch.h"
#include "cli/input/checkpoint_lock.h"

typedef struct {
    // This is the whole object if it lies in the checkpoint's `input`. Once this command has
    // recorded the entry, it is a block of its own.
    Span text;
    size_t spending_at; // Where "seconds" and "nodes" start in such a block, and otherwise 0.
} CheckpointEntry;

// What the checkpoint held for the puzzle that is being solved.
typedef struct {
    Hash128 puzzle;
    Text kept_fields;  // The fields that a new result does not change.
    hp_result earlier; // The moves, their score, and the spending. The moves may be NULL.
} CheckpointPuzzle;

typedef struct {
    Memory *memory;
    char *path;
    CheckpointLock lock;
    Input input; // The file as it was at the start.
    CheckpointEntry *entries;
    size_t count, capacity;
    HashIndex index;
    CheckpointPuzzle current;

    double next_writing; // The time, by clock_now, at which the file is next due to be written.
    bool has_recorded;   // True once this command has recorded an entry.
    bool has_failed;     // True once a result could not be kept.
} Checkpoint;

// Reads the file if it exists, and charges it to `memory`. An MPI rank above 0 has a file of its
// own, PATH.RANK. It reports any failure itself. Close the checkpoint even then.
ExitCode checkpoint_open(Checkpoint *checkpoint, const char *path, Memory *memory);
// Writes the file a last time, and returns false if a result could ever not be kept. If the command
// `has_finished`, its spending is forgotten, so that the next one starts with a full budget.
bool checkpoint_close(Checkpoint *checkpoint, bool has_finished);

// Makes the item's puzzle the current one.
bool checkpoint_begin(Checkpoint *checkpoint, const BatchItem *item, hp_error *error);
// Records how the current puzzle stands, and writes the file if that is due. Between two writings,
// only a result that `is_final` is recorded.
void checkpoint_record(Checkpoint *checkpoint, const hp_result *so_far, bool is_final);

#endif
