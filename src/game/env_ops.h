// A game whose every move is one cell, or a pair side by side, can number its moves for learning.
//
// Cells are numbered row by row from the top. An action is a cell; or, in a game of pairs, first
// each cell that has one to its right, and then each that has one below.
#ifndef HP_GAME_ENV_OPS_H
#define HP_GAME_ENV_OPS_H

#include "game/game.h"

// Takes the place of the generator and the referee, with the same boards and results.
typedef struct {
    size_t state_size;
    // `sample` was generated from the user's `keys`.
    bool (*supports)(const Setup *sample, const Keys *keys);
    // It may overwrite the sample's cells. False if no board was found.
    bool (*deal)(const Setup *sample, int32_t colours, Random *random, void *state);
    // The move is legal. Returns its points.
    int64_t (*play)(void *state, Move move);
    // The mask comes cleared.
    void (*observe)(const void *state, int8_t *board, bool *mask);
} FastEnvOps;

struct EnvOps {
    bool moves_are_pairs;
    // For a game of single cells, where the referee lists only one of those with the same effect.
    bool (*is_playable)(const Setup *setup, const void *position, Cell cell);
    // The score so far, without what is added at the end.
    int64_t (*points)(const void *position);
    const FastEnvOps *quick; // optional
};

static inline int32_t count_sideways_pairs(Size size) {
    return (size.width - 1) * size.height;
}

// `from` is the left or the lower cell.
static inline int32_t action_of_pair(Size size, Cell from, bool upward) {
    const int32_t row = size.height - 1 - from.y - upward;
    return upward ? count_sideways_pairs(size) + row * size.width + from.x
                  : row * (size.width - 1) + from.x;
}

#endif
