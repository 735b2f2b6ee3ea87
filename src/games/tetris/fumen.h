// Reads and writes fumens of version 115. A fumen is the string in which players pass boards
// around. It is a series of pages. Each has a field of 10 x 23 cells, at most one piece, and a
// comment.
#ifndef HP_GAMES_TETRIS_FUMEN_H
#define HP_GAMES_TETRIS_FUMEN_H

#include "game/game.h"

// Returns true if the word is a fumen, or a URL with one in it.
bool fumen_matches(Span word);
// Adds a move for each piece that the fumen's pages lock.
bool fumen_read_moves(Span word, MoveList *moves, hp_error *error);

// A fumen as a puzzle. The board is that of the first page. The queue is that of a quiz comment, or
// else the pieces of the pages.
extern const ForeignFormat FUMEN_FORMAT;

#endif
