// Plays training games, and turns their positions into samples.
//
// A game is a narrow beam search on a fresh random board. It may make forced removals at a cost, so
// it can always clear the board. The positions form a graph. Afterwards the results are backed up
// through that graph as in TD(lambda), and every expanded position becomes a sample.
#ifndef HP_TRAIN_SELF_PLAY_H
#define HP_TRAIN_SELF_PLAY_H

#include "base/memory.h"
#include "base/random.h"
#include "sample.h"

typedef struct SelfPlay SelfPlay;

// Returns NULL if memory ran out. Free it with memory_free().
SelfPlay *self_play_new(Memory *memory, hp_isa isa, NetPurpose purpose);
// Sets the weights that play. Call it before the first game, and whenever they have changed.
void self_play_set_weights(SelfPlay *play, const NetWeights *weights);
// Plays a game, and adds its positions to `replay`. Returns the points of its best line, less the
// cost of that line's forced removals.
float self_play_game(SelfPlay *play, Random *random, ReplayBuffer *replay);

#endif
