// The net in floating point, with its gradient and the Adam optimiser (Kingma and Ba).
//
// Every sum runs in a fixed order and uses only operations that IEEE 754 rounds exactly, so the
// weights come out the same whatever vectors the compiler uses.
#ifndef HP_TRAIN_MODEL_H
#define HP_TRAIN_MODEL_H

#include "base/memory.h"
#include "base/random.h"
#include "sample.h"

typedef struct Model Model;

// Free it with memory_free.
Model *model_new(Memory *memory, Random *random);
// Adds the sample's gradient. Returns the error in the board's points.
float model_learn(Model *model, hp_isa isa, const Sample *sample);
// Moves the weights against the gradient gathered since the last step.
void model_step(Model *model, float rate);
void model_quantise(const Model *model, NetWeights *weights);

#endif
