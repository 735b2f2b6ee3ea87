// What a game tells of the formats that other programs keep its puzzles in.
#ifndef HP_GAME_FOREIGN_FORMAT_H
#define HP_GAME_FOREIGN_FORMAT_H

#include "format/pasted_code.h"
#include "game/position.h"

// What the caller asks of a puzzle that it reads.
typedef struct {
    const Keys *given;    // Its settings, which will replace the puzzle's own keys.
    const char *command;  // The command that the puzzle is for, or NULL.
    const char *fragment; // That of a PastedCode, or NULL.
} ReadRequest;

// `commands` has blanks between them.
static inline bool request_is_for(ReadRequest request, const char *commands) {
    return request.command && span_is_among(span_of(request.command), commands);
}

// The readers get a spec that has its line and the key `game`. They fill in the grid and any other
// keys.
typedef struct {
    // ---- A puzzle in one string, such as a game ID. format/pasted_code.h calls that a code.

    CodeSyntax code;
    // The code may come from a save file, and then CodeSyntax.starts_code has not checked it.
    bool (*read_code)(Span code, ReadRequest request, PuzzleSpec *spec, hp_error *error);
    bool has_pages;       // True if `read_code` takes the setting `page`, which is no key.
    const char *saved_as; // The game's name in the save files of Tatham's puzzles, or NULL.

    // ---- A code that can hold an answer too. These are optional.

    const char *name;   // The user asks for the format by this name.
    const char *viewer; // With the code after it, this is the address of a page that shows it.
    bool (*read_answer)(const Setup *setup, Span code, MoveList *moves, hp_error *error);
    bool (*write_answer)(const Setup *setup, const MoveList *moves, Text *text, hp_error *error);

    // ---- A file of several lines, which names no game. These are optional.

    // If such a file starts at the next line, this removes it and returns true. `is_expected` is
    // true if the caller names this game, or asks for something that only this game has.
    bool (*skip_file)(Lines *lines, bool is_expected);
    bool (*read_file)(Lines lines, ReadRequest request, PuzzleSpec *spec, hp_error *error);
} ForeignFormat;

#endif
