// A puzzle as it stands in a file: keys and a grid. The reader, the generators and the reductions
// all make sheets, and one function writes them.
#ifndef HP_FORMAT_PUZZLE_SPEC_H
#define HP_FORMAT_PUZZLE_SPEC_H

#include "format/keys.h"
#include "format/layout/guess_layout.h"

typedef struct {
    Keys keys;
    Keys source; // the keys that start with "source", which no game sees
    Grid grid;
    size_t line;                // where it starts in its file
    char note[HP_MESSAGE_SIZE]; // the choices that were made in reading it, each ended by "; "
} PuzzleSpec;

PuzzleSpec spec_new(Memory *memory);
void spec_free(PuzzleSpec *spec);

// Files the key under `keys` or `source`. The value must be printable.
bool spec_set(PuzzleSpec *spec, Span name, Span value, size_t line, hp_error *error);
bool spec_apply_settings(PuzzleSpec *spec, const hp_setting *flags, size_t count, hp_error *error);

// Takes the lines of the next puzzle off the front of a file; false if none is left.
bool spec_split(Lines *file, Lines *puzzle);
// Leaves `puzzle` at the board. `flags` win over the file's keys. After a failure the spec holds
// the keys read so far.
bool spec_read_keys(PuzzleSpec *spec, Lines *puzzle, const hp_setting *flags, size_t flag_count,
                    hp_error *error);
// The size and the note of the options are filled in here.
bool spec_read_board(PuzzleSpec *spec, Lines rows, LayoutOptions options, hp_error *error);
// Adds to the note.
Text spec_note(PuzzleSpec *spec);
void spec_write(const PuzzleSpec *spec, Text *text);

#endif
