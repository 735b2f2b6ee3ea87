// The table that makes a game an environment for reinforcement learning. An agent plays an action,
// which is a move given as a number. So each move must be one cell, or two cells side by side.
//
// Cells are numbered row by row from the top. In a game of single cells, the action is the cell. In
// a game of pairs, the sideways pairs come first, by their left cell, and then the upright pairs,
// by their upper cell.
#ifndef HP_GAME_ENV_OPS_H
#define HP_GAME_ENV_OPS_H

#include "game/game.h"

// Takes the place of the generator and the referee where it can. It must give the same boards,
// rewards and masks as they do.
typedef struct {
    size_t state_size;
    // Returns true if it can play the boards that the user's `keys` give. `sample` is one of them.
    bool (*supports)(const Setup *sample, const Keys *keys);
    // Starts a state on a new board, and may overwrite the sample's cells. It returns false if it
    // found no board.
    bool (*deal)(const Setup *sample, int32_t colours, Random *random, void *state);
    // Gives `to` the position of `from`. Both were dealt the same board.
    void (*copy_position)(void *to, const void *from);
    // Plays a legal move, and returns its points.
    int64_t (*play)(void *state, Move move);
    // Writes the board, top row first, and sets the legal actions in a mask that comes cleared.
    void (*observe)(const void *state, int8_t *board, bool *mask);
} FastEnvOps;

struct EnvOps {
    bool moves_are_pairs;
    // A game of single cells needs this. It says whether the cell is a legal move, since the
    // referee lists only one of the cells that have the same effect.
    bool (*is_playable)(const Setup *setup, const void *position, Cell cell);
    const FastEnvOps *fast; // This is optional.
};

static inline int32_t count_sideways_pairs(Size size) {
    return (size.width - 1) * size.height;
}

// `from` is the left cell of a sideways pair, or the lower cell of an upright one.
static inline int32_t action_of_pair(Size size, Cell from, bool upright) {
    const int32_t row = size.height - 1 - from.y - upright;
    return upright ? count_sideways_pairs(size) + row * size.width + from.x
                   : row * (size.width - 1) + from.x;
}

#endif
