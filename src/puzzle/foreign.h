// Finds and reads puzzles that other programs wrote, such as game IDs and save files.
#ifndef HP_PUZZLE_FOREIGN_H
#define HP_PUZZLE_FOREIGN_H

#include "format/puzzle_spec.h"
#include "unstable/files.h"

// Returns true if the line is a whole puzzle, in the foreign format of some game.
bool puzzle_is_one_line(Span line);

// If the file goes on with a puzzle in a foreign format, this removes that puzzle and returns true.
bool foreign_skip(Lines *file, const hp_read_options *options);

// Reads the lines that foreign_skip removed into an empty spec, and applies the caller's settings.
bool foreign_read(Lines lines, const hp_read_options *options, PuzzleSpec *spec, hp_error *error);

#endif
