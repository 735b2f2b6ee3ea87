// Any game's referee as a simulator. It is slow, but it takes every board and every rule.
#ifndef HP_ADVICE_BOTS_REFEREE_SIMULATOR_H
#define HP_ADVICE_BOTS_REFEREE_SIMULATOR_H

#include "advice/bots/belief.h"

// Returns the game's own simulator if that can take the puzzle, and otherwise one on the referee.
// It is NULL if memory ran out. The belief must outlive it.
Simulator *simulator_new(const Belief *belief, hp_isa isa, Memory *memory);
// Frees a simulator, which may be NULL.
void simulator_free(Simulator *simulator);

#endif
