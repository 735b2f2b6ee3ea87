// The budget flags as the library takes them, with Ctrl-C and a progress line on a terminal.
#ifndef HP_CLI_BUDGET_H
#define HP_CLI_BUDGET_H

#include "cli/input/batch.h"

// What --memory leaves once the program itself is loaded.
size_t budget_memory(const Arguments *arguments);
double budget_clock(void);
// Without a `should_stop`. What reading the input took is taken off.
hp_budget budget_from(const Arguments *arguments, size_t bytes_held, double seconds_spent);

// Start one as {.name = ..., .seconds = budget.seconds}.
typedef struct {
    const char *name;
    double seconds;
    size_t index, total;  // in a batch
    const char *activity; // to show in place of the best so far, or NULL
    double next_draw;
    bool drawn;
} Progress;

// Draws the line, if standard error is a terminal and it is time to. True after Ctrl-C.
bool progress_report(Progress *progress, double elapsed, const char *state);
// As the `should_stop` of a budget, with a Progress as its context.
bool progress_of_solve(void *context, const hp_result *so_far);
// Starts the progress of this item, and makes the budget report to it.
void progress_attach(Progress *progress, const Item *item, hp_budget *budget);
void progress_erase(Progress *progress);

#endif
