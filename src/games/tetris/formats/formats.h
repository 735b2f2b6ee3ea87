// The formats in which players pass Tetris boards around: fumens, and the field files of the
// program solution-finder. docs/games/tetris.md says what each means as a puzzle.
#ifndef HP_GAMES_TETRIS_FORMATS_FORMATS_H
#define HP_GAMES_TETRIS_FORMATS_FORMATS_H

#include "game/game.h"

enum { SOLUTION_FINDER_MOST_LINES = 24 };

// Returns true if the word is a fumen, or a link with one in it.
bool fumen_is_word(Span word);
// Adds the moves of such a word, from its first piece on.
bool fumen_read_word(Span word, MoveList *moves, hp_error *error);

// ---- The parts of the game's ForeignFormat. game/foreign_format.h gives their contracts.

// fumen_puzzle.c
bool fumen_read_puzzle(Span code, ReadRequest request, PuzzleSpec *spec, hp_error *error);

// fumen_answer.c
bool fumen_read_answer(const Setup *setup, Span code, MoveList *moves, hp_error *error);
bool fumen_write_answer(const Setup *setup, const MoveList *moves, Text *text, hp_error *error);

// field_file.c
bool field_file_skip(Lines *lines, bool is_expected);
bool field_file_read(Lines lines, ReadRequest request, PuzzleSpec *spec, hp_error *error);

// key_files.c
extern const KeyFile TETRIS_KEY_FILES[];

#endif
