// How many moves the bots play in a puzzle that has no move limit, and might never end.
#ifndef HP_ADVICE_BOTS_HORIZON_H
#define HP_ADVICE_BOTS_HORIZON_H

#include "game/setup.h"

enum { MOVES_FOR_SCORE = 20, MOVES_FOR_WIN = 300 };

// Returns the moves that count from a position that has this many left. It is NO_MOVE_LIMIT only if
// the game ends by itself.
static inline int32_t horizon_of(const Setup *setup, int32_t moves_left) {
    if (moves_left != NO_MOVE_LIMIT || !setup->refill.endless)
        return moves_left;
    return setup->goal.kind == GOAL_BEST_SCORE ? MOVES_FOR_SCORE : MOVES_FOR_WIN;
}

// Adds a sentence on that choice to an empty note, if the puzzle called for one.
static inline void note_horizon(const Setup *setup, char *note) {
    if (horizon_of(setup, setup->move_limit) != setup->move_limit)
        set_message(note,
                    "the game has no move limit, so %d moves are counted; set the key 'moves'",
                    horizon_of(setup, NO_MOVE_LIMIT));
}

#endif
