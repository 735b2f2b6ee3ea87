// What the trainer learns from: a board and how its game went on.
#ifndef HP_TRAIN_SAMPLE_H
#define HP_TRAIN_SAMPLE_H

#include "games/samegame/bitboard/kernel.h"

typedef struct {
    float points[NET_COLOURS]; // still to come from colour c + 1
    float clear;               // the chance of needing no joker
    float forced_removals;
} Prospects;

typedef struct {
    Bitboard board;
    Prospects prospects;
} Sample;

// The latest samples, in a ring.
typedef struct {
    Sample *samples;
    size_t capacity;
    size_t added; // ever
} Replay;

// The net is trained for (n-2)^2; its shares serve the other quadratic rules too.
static inline float group_points(int tiles) {
    return tiles > 2 ? (float)((tiles - 2) * (tiles - 2)) : 0;
}

static inline const Kernel *kernel_of(hp_isa isa, const Bitboard *board) {
    return kernel_for(isa, bitboard_width(board));
}

#endif
