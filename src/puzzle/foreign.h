// Finds and reads puzzles that other programs wrote, such as game IDs and save files.
#ifndef HP_PUZZLE_FOREIGN_H
#define HP_PUZZLE_FOREIGN_H

#include "game/game.h"
#include "hardplay.h"

// Returns true if the text starts with a code of some game, such as a game ID or a link to one.
bool puzzle_is_one_line(Span line);

// If the file goes on with a puzzle in a foreign format, this removes that puzzle and returns true.
// It looks past comments, so its time grows with the number of lines ahead that start with #.
bool foreign_skip(Lines *file, const hp_read_options *options);

// Reads the lines that foreign_skip removed into an empty spec, and applies the caller's settings.
bool foreign_read(Lines lines, const hp_read_options *options, PuzzleSpec *spec, hp_error *error);

// Returns true if the next line starts an answer in the foreign format of the setup's game.
bool foreign_answer_follows(const Setup *setup, Lines lines);
// Removes the lines of that answer, and adds its moves.
bool foreign_take_answer(const Setup *setup, Lines *lines, MoveList *moves, hp_error *error);

#endif
