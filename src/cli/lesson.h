// `solve --hint` and `solve --explain`. As text, the steps are also a MOVES file.
#ifndef HP_CLI_LESSON_H
#define HP_CLI_LESSON_H

#include "cli/batch.h"

ExitCode lesson_print(const Item *item, hp_budget budget, hp_error *error);

#endif
