// Training games: a narrow beam with jokers on a fresh random board, whose results are backed up
// through every position that it expanded, as in TD(lambda).
#ifndef HP_TRAIN_SELF_PLAY_H
#define HP_TRAIN_SELF_PLAY_H

#include "base/memory.h"
#include "base/random.h"
#include "sample.h"

typedef struct SelfPlay SelfPlay;

// Free it with memory_free.
SelfPlay *self_play_new(Memory *memory, hp_isa isa);
void self_play_use(SelfPlay *play, const NetWeights *weights);
// Adds the game's positions to `replay`. Returns its points, less the price of its jokers.
float self_play_game(SelfPlay *play, Random *random, Replay *replay);

#endif
