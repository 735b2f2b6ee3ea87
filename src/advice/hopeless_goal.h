// Tells a goal that is out of reach, as after a slip of the pen, from one that is only hard.
#ifndef HP_ADVICE_HOPELESS_GOAL_H
#define HP_ADVICE_HOPELESS_GOAL_H

#include "game/game.h"

// Replaces the note if the game has a short proof that the level cannot be won.
static inline void note_hopeless_goal(const Setup *setup, Memory *memory, char *note) {
    char reason[HP_MESSAGE_SIZE];
    if (setup->game->solver.may_be_won && !setup->game->solver.may_be_won(setup, memory, reason))
        set_message(note, "it cannot be won: %s", reason);
}

#endif
