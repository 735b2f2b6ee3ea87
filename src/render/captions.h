// The words that go with a picture.
#ifndef HP_RENDER_CAPTIONS_H
#define HP_RENDER_CAPTIONS_H

#include "puzzle/puzzle.h"

// "samegame, 3x2; goal: clear". Long values are cut.
void caption_rules(const Puzzle *puzzle, Text *text);
// "after 2 moves: score 4; goal missed: ...", for a list of `count` moves.
void caption_ending(const hp_verdict *verdict, size_t count, Text *text);

#endif
