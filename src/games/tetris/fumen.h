// Fumen v115, the string in which players pass boards around: pages of a field of 10 x 23, each
// with at most one piece and a comment.
#ifndef HP_TETRIS_FUMEN_H
#define HP_TETRIS_FUMEN_H

#include "game/game.h"

// A fumen, or a URL with one in it.
bool fumen_matches(Span word);
// The pieces that its pages lock.
bool fumen_read_moves(Span word, MoveList *moves, hp_error *error);

// The board is the first page's. The queue is that of a quiz comment, or else the pages' pieces.
extern const ForeignFormat FUMEN;

#endif
