// `solve --hint` and `solve --explain`. As text, the steps are also a MOVES file.
#ifndef HP_CLI_COMMANDS_EXPLAIN_H
#define HP_CLI_COMMANDS_EXPLAIN_H

#include "cli/input/batch.h"

ExitCode lesson_print(const Item *item, hp_budget budget, hp_error *error);

#endif
