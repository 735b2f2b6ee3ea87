// The save files of Simon Tatham's puzzles. Their lines are KEY:LENGTH:VALUE, and two of them make
// up the game ID.
#ifndef HP_PUZZLE_TATHAM_SAVE_H
#define HP_PUZZLE_TATHAM_SAVE_H

#include "game/game.h"

bool tatham_save_starts(Span line);
// Fills in the spec with the starting board.
bool tatham_save_read(Lines lines, PuzzleSpec *spec, hp_error *error);

#endif
