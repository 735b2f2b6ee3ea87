// Reads the save files of Simon Tatham's puzzles. Each line is KEY:LENGTH:VALUE. The values of
// CPARAMS and DESC make up the game ID, which the game's ForeignFormat then reads.
#ifndef HP_PUZZLE_TATHAM_SAVE_H
#define HP_PUZZLE_TATHAM_SAVE_H

#include "game/game.h"

// Returns true if this is the first line of a save file.
bool tatham_save_starts(Span line);
// Fills in the spec with the starting board. The saved moves are not read.
bool tatham_save_read(Lines lines, PuzzleSpec *spec, hp_error *error);

#endif
