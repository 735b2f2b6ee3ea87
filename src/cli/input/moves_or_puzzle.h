// Tells by its contents whether the last file of a command line holds moves or more puzzles.
#ifndef HP_CLI_INPUT_MOVES_OR_PUZZLE_H
#define HP_CLI_INPUT_MOVES_OR_PUZZLE_H

#include "cli/arguments.h"
#include "cli/input/input.h"

// Returns true if `last` is meant as moves for the puzzles that start in `first`. A file with a
// mistake is taken for what it resembles, so that the right reader reports the mistake.
bool is_meant_as_moves(const Input *last, const Input *first, const Arguments *arguments);

#endif
