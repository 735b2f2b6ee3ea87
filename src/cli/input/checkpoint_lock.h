// Keeps two commands from using one checkpoint, since each would write it without the other's
// entries. Every writing replaces the checkpoint by a new file, so the lock is held on another:
// PATH.hardplay-lock. The system lets go of it if the command is killed, and then the next command
// removes the file.
#ifndef HP_CLI_INPUT_CHECKPOINT_LOCK_H
#define HP_CLI_INPUT_CHECKPOINT_LOCK_H

#include <stdbool.h>
#include <stdio.h>

// Start one as {0}.
typedef struct {
    FILE *file; // NULL unless the lock is held.
    char *path;
} CheckpointLock;

// Returns false if another command holds the lock. On a file system that has no locks, the command
// goes on without one.
bool checkpoint_lock(CheckpointLock *lock, const char *checkpoint_path);
void checkpoint_unlock(CheckpointLock *lock);

#endif
