// The captions that go with a picture, both in the terminal and in images.
#ifndef HP_RENDER_CAPTIONS_H
#define HP_RENDER_CAPTIONS_H

#include "puzzle/puzzle.h"

// Adds the game, the size and the game's keys, as in "samegame, 3x2; goal: clear". A key with a
// long value is cut short.
void caption_rules(const Puzzle *puzzle, Text *text);

// Adds how the moves ended, as in "after 2 moves: score 4; goal missed: ...". `verdict` is the
// referee's verdict on them.
void caption_ending(const hp_verdict *verdict, const MoveList *moves, Text *text);

#endif
