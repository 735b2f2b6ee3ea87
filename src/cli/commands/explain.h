// `solve --hint` and `solve --explain` print the next step, or every step, with its reason. As
// text, the steps are also a MOVES file.
#ifndef HP_CLI_COMMANDS_EXPLAIN_H
#define HP_CLI_COMMANDS_EXPLAIN_H

#include "cli/input/batch.h"

// Prints the contents of the item's entry. The steps begin after the budget's `start`.
ExitCode print_explanation(const BatchItem *item, hp_budget budget, hp_error *error);

#endif
