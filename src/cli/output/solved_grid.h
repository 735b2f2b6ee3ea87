// Prints an answer as a filled grid.
#ifndef HP_CLI_OUTPUT_SOLVED_GRID_H
#define HP_CLI_OUTPUT_SOLVED_GRID_H

#include "cli/command.h"

typedef struct {
    int32_t *numbers; // top row first; HP_WALL for a hole
    int32_t width, height;
} Filled;

// After a failure, it is noted in the output. The caller frees the numbers.
Filled filled_from(Output *output, const hp_puzzle *puzzle, const hp_moves *moves);
// As rows of text, or as a JSON value. In text, cells that differ from `other`, if given, get [ ].
void filled_print(Output *output, const Filled *filled, const Filled *other);

#endif
