// The captions that go with a picture, both in the terminal and in images.
#ifndef HP_RENDER_CAPTIONS_H
#define HP_RENDER_CAPTIONS_H

#include "puzzle/puzzle.h"

enum { USUAL_LONGEST_VALUE = 60 };

// Adds the game, the size and the game's keys, as in "samegame, 3x2; goal: clear". A value of more
// than `longest_value` bytes is cut short.
void caption_rules(const Puzzle *puzzle, int longest_value, Text *text);

// Adds how the moves ended, as in "after 2 moves: score 4; goal missed: ...". `verdict` is the
// referee's verdict on them.
void caption_ending(const hp_verdict *verdict, const MoveList *moves, Text *text);

#endif
