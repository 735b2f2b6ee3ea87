// Values the moves of a small or short game by trying every move and every refill. It enumerates
// the first few draws of each move, and samples any later ones. So it is exact unless a move can
// draw more, as a cascade always can.
#ifndef HP_ADVICE_EXPECTIMAX_H
#define HP_ADVICE_EXPECTIMAX_H

#include "advice/bots/sampler.h"
#include "advice/bots/tally.h"

// The most sequences of draws that it enumerates for one move.
enum { MAX_DRAW_SEQUENCES = 1 << 16 };

// Fills in a value for each move: the final score under the goal `best-score`, and otherwise the
// chance to win. An error of 0 means that the value is exact. It enumerates `draws` draws. It
// returns false, with some values missing, if the budget or the memory ran out, or if it met a
// position with too many moves or too long a line.
bool expectimax_values(Sampler *sampler, Situation situation, const MoveList *moves, int32_t draws,
                       Meter *meter, Estimate *values);

#endif
