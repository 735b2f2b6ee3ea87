// Prints an answer, in a form that is also a MOVES file.
#ifndef HP_CLI_OUTPUT_RESULT_H
#define HP_CLI_OUTPUT_RESULT_H

#include "cli/input/batch.h"

#define RESULT_SEPARATOR "---\n"

static inline bool is_proof(hp_status status) {
    return status == HP_OPTIMAL || status == HP_UNSOLVABLE;
}

// Returns the exit code of the result's status.
// `fumen` may be NULL. As text, it takes the place of the moves.
ExitCode result_print(const Item *item, const hp_result *result, const char *fumen);
ExitCode result_exit_code(hp_status status);
// The rules that the game states, as a field or as the end of a line.
void result_print_rules(const Item *item);
// The JSON fields before the moves.
void result_print_heading(const Item *item, const hp_result *result);
// As lines of text, or as the field "moves".
void result_print_moves(Output *output, const hp_moves *moves);

#endif
