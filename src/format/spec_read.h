// Reads the header of a puzzle into a PuzzleSpec. A puzzle is a header of `key: value` lines that
// ends in "board:", and then its rows. A bare board with no header is a puzzle too.
//
// The rows are read by a separate call, in layout/guess_layout.h, because the header names the
// game, and the game decides some things about the board's layout.
#ifndef HP_FORMAT_SPEC_READ_H
#define HP_FORMAT_SPEC_READ_H

#include "format/puzzle_spec.h"

// Reads the header, if there is one, and leaves `puzzle` at the board. Then it applies the caller's
// settings, which replace the file's keys. Returns false, with an error, if it fails. The spec then
// holds the keys that were read so far, so the caller may still learn the puzzle's name.
bool spec_read_keys(PuzzleSpec *spec, Lines *puzzle, const hp_setting *settings,
                    size_t setting_count, hp_error *error);

#endif
