// Prints an answer, in a form that is also a MOVES file.
#ifndef HP_CLI_RESULT_H
#define HP_CLI_RESULT_H

#include "cli/batch.h"

#define RESULT_SEPARATOR "---\n"

// Returns the exit code of the result's status.
ExitCode result_print(const Item *item, const hp_result *result);
ExitCode result_exit_code(hp_status status);
// The JSON fields before the moves.
void result_print_heading(const Item *item, const hp_result *result);
// As lines of text, or as the field "moves".
void result_print_moves(Output *output, const hp_moves *moves);

#endif
