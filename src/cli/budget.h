// Turns the flags --time, --nodes, --memory and so on into the library's budget. The flags cover
// the whole command, so what the command itself uses is taken off.
#ifndef HP_CLI_BUDGET_H
#define HP_CLI_BUDGET_H

#include "cli/arguments.h"

// Returns the bytes that --memory leaves once the program is loaded.
size_t budget_memory(const Arguments *arguments);
// Returns the budget that is left while `bytes_held` are in use, after `seconds_spent` have passed.
// It has no `should_stop` and no `start`.
hp_budget budget_left(const Arguments *arguments, size_t bytes_held, double seconds_spent);

#endif
