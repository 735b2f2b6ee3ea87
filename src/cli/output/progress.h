// The progress line, which is drawn on standard error during a search if that is a terminal. The
// search's calls to this module also learn of Ctrl-C.
#ifndef HP_CLI_OUTPUT_PROGRESS_H
#define HP_CLI_OUTPUT_PROGRESS_H

#include "cli/input/batch.h"

// Start one with progress_attach, or as {.name = ..., .time_limit = ...}.
typedef struct {
    const char *name;
    double time_limit;    // The budget's seconds, or 0 if time is not limited.
    size_t index, total;  // The place of the puzzle in its batch.
    const char *activity; // If this is set, it is shown in place of the best answer so far.
    double last_update;   // The seconds that had elapsed when the line was last due.
    bool is_drawn;
} ProgressLine;

// Starts the progress line of an item, and makes progress_should_stop the budget's callback.
void progress_attach(ProgressLine *progress, const BatchItem *item, hp_budget *budget);
// Draws the line if that is due. It returns true after Ctrl-C, when the search should stop.
bool progress_update(ProgressLine *progress, double elapsed, const char *state);
// Calls progress_update with the best answer so far. `context` is a ProgressLine.
bool progress_should_stop(void *context, const hp_result *so_far);
void progress_erase(ProgressLine *progress);

#endif
