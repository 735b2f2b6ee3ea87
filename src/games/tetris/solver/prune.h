// Two quick proofs that a stack cannot be cleared in exactly its lines:
// - A wall parts off some empty cells, and their number is not a multiple of four.
// - Every row waits for an I, and the pieces that come before the next I have too little space.
#ifndef HP_GAMES_TETRIS_SOLVER_PRUNE_H
#define HP_GAMES_TETRIS_SOLVER_PRUNE_H

#include "games/tetris/solver/stack.h"

// What a search may skip at a stack.
typedef enum {
    PRUNE_EVERYTHING, // The stack cannot be cleared.
    // The pieces before the next I need every cell that they can reach by a hard drop. So a drop
    // that covers such a cell loses.
    PRUNE_WASTEFUL_DROPS,
    PRUNE_NOTHING,
} Pruning;

// At least `pieces_before_i` other pieces must be played before the next I can be.
Pruning prune_stack(const StackRules *rules, TetrisStack stack, int64_t pieces_before_i);

// Returns true if the piece would cover an empty cell that a piece other than an I could fill.
bool prune_is_wasteful(const StackRules *rules, TetrisStack stack, Pose pose);

#endif
