// Plays a swap in a level of match-three: its special gems, its blockers and its bonus for
// cascades. docs/levels.md gives the rules.
#ifndef HP_GAMES_MATCH3_LEVEL_CASCADE_H
#define HP_GAMES_MATCH3_LEVEL_CASCADE_H

#include "games/match3/position.h"

// Returns the bytes of scratch that match3_play_cascade needs. It may hold anything.
size_t match3_cascade_size(const Setup *setup);

// Swaps two cells, which must be a legal move, and plays wave after wave until the board is at
// rest. Returns the points.
int64_t match3_play_cascade(LevelBoard *board, void *scratch, Cell first, Cell second);

// Returns true if the two pieces go off when they are swapped, even if that makes no run.
static inline bool match3_swap_sets_off(hp_feature first, hp_feature second) {
    return first == HP_FEATURE_RAINBOW || second == HP_FEATURE_RAINBOW ||
           (first != HP_FEATURE_NONE && second != HP_FEATURE_NONE);
}

#endif
