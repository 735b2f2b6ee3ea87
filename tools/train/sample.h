// What the trainer learns from: a board, and how the game went on from it.
#ifndef HP_TRAIN_SAMPLE_H
#define HP_TRAIN_SAMPLE_H

#include "games/samegame/bitboard/bit_kernel.h"

// What the rest of a game brings, from some board on. Forecast in net.h explains forced removals.
typedef struct {
    float points[BIT_COLOURS]; // Entry c holds the points that colour c + 1 will still score.
    float clear_chance;        // The chance of clearing the board without a forced removal.
    float forced_removals;     // The number of forced removals that will be needed.
} GameReturn;

typedef struct {
    Bitboard board;
    int colours; // No tile has a higher colour than this.
    GameReturn returns;
} TrainingSample;

// A ring that holds the latest samples.
typedef struct {
    TrainingSample *samples;
    size_t capacity;
    size_t added; // The number of samples that were ever added.
} ReplayBuffer;

// Returns a group's points under (n-2)^2, for which the net is trained. The net forecasts shares of
// a colour's points, so it serves the other quadratic rules too.
static inline float group_points(int tiles) {
    return tiles > 2 ? (float)((tiles - 2) * (tiles - 2)) : 0;
}

#endif
