// Facts of the game by which a stack cannot be cleared in exactly its lines.
#ifndef HP_GAMES_TETRIS_SOLVER_PRUNE_H
#define HP_GAMES_TETRIS_SOLVER_PRUNE_H

#include "games/tetris/solver/stack.h"

typedef enum {
    OUTLOOK_HOPELESS,
    OUTLOOK_TIGHT, // the pieces before the first I need every cell that they can use
    OUTLOOK_OPEN,
} Outlook;

// At least `before_first_i` more pieces come before any I.
Outlook stack_outlook(const Dropper *dropper, Stack stack, int64_t before_first_i);

// Does the piece cover a cell that those pieces could use? With a hard drop, that ruins a tight
// stack.
bool pose_wastes_a_cell(const Dropper *dropper, Stack stack, Pose pose);

#endif
