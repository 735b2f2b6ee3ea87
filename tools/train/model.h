// The net in floating point, with its gradient and the Adam optimiser (Kingma and Ba).
//
// Every sum is taken in a fixed order and uses only operations that IEEE 754 rounds exactly, so the
// weights come out the same whatever vectors the compiler uses.
#ifndef HP_TRAIN_MODEL_H
#define HP_TRAIN_MODEL_H

#include "base/memory.h"
#include "base/random.h"
#include "sample.h"

typedef struct Model Model;

// Returns a model with random weights, or NULL if memory ran out. Free it with memory_free().
Model *model_new(Memory *memory, Random *random);
// Adds the sample's gradient to the model's. Returns the forecast of the board's points less the
// sample's.
float model_learn(Model *model, hp_isa isa, const TrainingSample *sample);
// Moves the weights against the gradient that was gathered since the last step, and clears it.
void model_step(Model *model, float rate);
// Rounds the weights to the fixed-point form that the library uses.
void model_quantise(const Model *model, NetWeights *weights);

#endif
