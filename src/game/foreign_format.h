// What a game tells of the formats that other programs keep its puzzles in.
#ifndef HP_GAME_FOREIGN_FORMAT_H
#define HP_GAME_FOREIGN_FORMAT_H

#include "game/position.h"

// Another program's way to write a puzzle of the game on one line, such as a game ID.
typedef struct {
    bool (*matches)(Span line);
    // Fills in the grid, and any keys but `game`. `number` is the number of the line in its file.
    bool (*read)(Span line, size_t number, PuzzleSpec *spec, hp_error *error);
    const char *saved_as; // The game's name in the save files of Tatham's puzzles, or NULL.

    // A format that can hold an answer too has a name, by which the user asks for it, and a writer.
    const char *name;
    bool (*write_answer)(const Setup *setup, const void *start, const MoveList *moves, Text *text,
                         hp_error *error);
} ForeignFormat;

#endif
