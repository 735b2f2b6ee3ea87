// Reads the save files of Simon Tatham's puzzles. Each line is KEY:LENGTH:VALUE. The values of
// CPARAMS and DESC make up the game ID, which the game's ForeignFormat then reads.
#ifndef HP_PUZZLE_TATHAM_SAVE_H
#define HP_PUZZLE_TATHAM_SAVE_H

#include "game/game.h"

// If a save file starts at the next line, this removes all its lines and returns true.
bool tatham_save_skip(Lines *lines);
// Fills in the spec with the starting board of that file. The saved moves are not read.
bool tatham_save_read(Lines lines, ReadRequest request, PuzzleSpec *spec, hp_error *error);

// The IDs of different puzzles of the collection can look alike, but a link to one names its
// puzzle. This refuses a link whose PastedCode.page is not that of the format's game.
bool tatham_check_page(const ForeignFormat *format, Span page, size_t line, hp_error *error);

#endif
