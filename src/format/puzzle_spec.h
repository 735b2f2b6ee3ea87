// A PuzzleSpec is a puzzle as a file states it: keys and a grid, which no game has checked yet. The
// file reader (spec_read.h), the generators and the reductions all make specs. So a game has one
// way to be set up, and one function writes every puzzle file:
//
//     game: samegame            keys
//     goal: clear
//     source-chain: ...         source
//     size: 3x2                 grid
//     board:
//     R G .
//     B B G
#ifndef HP_FORMAT_PUZZLE_SPEC_H
#define HP_FORMAT_PUZZLE_SPEC_H

#include "format/grid_text.h"
#include "format/keys.h"

typedef struct {
    Keys keys;
    // The keys whose names start with "source". They record which reduction made the puzzle, and
    // from what. They are kept apart so that no solver can take its answer from them.
    Keys source;
    Grid grid;
    size_t line; // The line of the file on which the puzzle starts, or 0 if it came from no file.
    bool has_board_line; // True if the file has a line "board:" above the rows.
    // The guesses that were made in reading the puzzle, to be shown to the user. It may be empty.
    char note[HP_MESSAGE_SIZE];
} PuzzleSpec;

// Returns an empty spec. Free it with spec_free, even after a function has failed to fill it.
PuzzleSpec spec_new(Memory *memory);
void spec_free(PuzzleSpec *spec);

// Returns the set that a key of this name belongs to, which is `keys` or `source`.
Keys *spec_keys_for(PuzzleSpec *spec, Span name);

// Sets a key as the user gave it. "title" is another word for "name". Emoji squares and circles
// become the names of their colours, except in the name and in the source keys. Returns false, with
// an error, if the value is not printable UTF-8 or if memory ran out.
bool spec_set(PuzzleSpec *spec, Span name, Span value, size_t line, hp_error *error);

// Calls spec_set for each of the caller's settings, which replace any keys of the same names.
bool spec_apply_settings(PuzzleSpec *spec, const hp_setting *settings, size_t count,
                         hp_error *error);

// Adds a clause to the note, with "; " before it unless it is the first. What does not fit is cut.
PRINTF_LIKE(2) void spec_add_note(PuzzleSpec *spec, const char *format, ...);

// Adds the spec to the text, as a puzzle file.
void spec_write(const PuzzleSpec *spec, Text *text);

#endif
