// Chooses how far the samples of a race look ahead. A longer look sees more, but its samples are
// fewer and noisier, so the choice depends on the budget.
#ifndef HP_ADVICE_BOTS_LOOKAHEAD_H
#define HP_ADVICE_BOTS_LOOKAHEAD_H

#include "advice/bots/sampler.h"

// The cheapest look that is worth its noise.
#define SHORTEST_LOOKAHEAD ((Lookahead){.choice_depth = 1, .last_depth = 1})

// Returns true if the samples should be played to the end of the game, whatever the budget.
bool lookahead_reaches_end(const Setup *setup, Situation situation);

// Chooses for a race of this many moves that may spend this many nodes. Returns false if those are
// so few that a glance at each move is the better guide. It sets the shortest look even then.
bool lookahead_choose(const Setup *setup, Situation situation, size_t moves, double nodes,
                      Lookahead *lookahead);

#endif
