// Reads puzzles from the text of a file, whoever wrote it. A file holds puzzles in our
// own format, or one a line in the foreign format of some game, or is a save file of Tatham's.
#ifndef HP_PUZZLE_READ_H
#define HP_PUZZLE_READ_H

#include "hardplay.h"
#include "puzzle/puzzle.h"

// Takes the lines of the next puzzle off the front of the file. Returns false if none is left.
bool puzzle_split(Lines *file, const hp_read_options *options, Lines *puzzle);
// Reads the lines of one puzzle into an empty puzzle, and opens it.
bool puzzle_read(Puzzle *puzzle, Lines lines, const hp_read_options *options, hp_error *error);
// Does the first half of that: it reads the keys and the rows, but does not open the puzzle.
// Returns its game, or NULL after an error.
const Game *puzzle_read_spec(Puzzle *puzzle, Lines lines, const hp_read_options *options,
                             hp_error *error);

#endif
