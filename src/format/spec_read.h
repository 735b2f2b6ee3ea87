// Reads a puzzle file into a PuzzleSpec. A file holds one or more puzzles, with a line "---"
// between them. A puzzle is a header of `key: value` lines that ends in "board:", and then its
// rows. A bare board with no header is a puzzle too.
//
// The header and the board are read by separate calls, because the header names the game, and the
// game decides some things about the board's layout.
#ifndef HP_FORMAT_SPEC_READ_H
#define HP_FORMAT_SPEC_READ_H

#include "format/layout/guess_layout.h"
#include "format/puzzle_spec.h"

// Removes the next puzzle from the front of `file`, and sets `puzzle` to its lines. Returns false
// if no puzzle is left.
bool spec_split(Lines *file, Lines *puzzle);

// Reads the header, if there is one, and leaves `puzzle` at the board. Then it applies the caller's
// settings, which replace the file's keys. Returns false, with an error, if it fails. The spec then
// holds the keys that were read so far, so the caller may still learn the puzzle's name.
bool spec_read_keys(PuzzleSpec *spec, Lines *puzzle, const hp_setting *settings,
                    size_t setting_count, hp_error *error);

// Reads the board into the spec's grid, and notes any title that it skips. It sets the `size` and
// the `title` of the options itself. Returns false, with an error, if it fails.
bool spec_read_board(PuzzleSpec *spec, Lines rows, LayoutOptions options, hp_error *error);

#endif
