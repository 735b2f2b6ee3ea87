// Reads the moves of a MOVES file.
#ifndef HP_PUZZLE_READ_MOVES_H
#define HP_PUZZLE_READ_MOVES_H

#include "puzzle/puzzle.h"

// Adds the moves to the list. An error has the number of its line.
bool puzzle_read_moves(const Puzzle *puzzle, Lines lines, MoveList *moves, hp_error *error);

#endif
