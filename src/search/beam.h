// Beam search. It plays one move at a time from a whole layer of states. Of all their children it
// keeps the `width` with the highest estimates, and those are the next layer. It finds good lines
// quickly, and proves nothing.
#ifndef HP_SEARCH_BEAM_H
#define HP_SEARCH_BEAM_H

#include "search/engine.h"

// Makes one pass from the start, and offers the best line that it saw to the meter's run, with its
// true value. That is only a lower bound on the best value. The pass ends when a layer is empty,
// when a line is good enough to end the run, or when the run stops.
//
// `salt` breaks ties between equal estimates, so passes with different salts try different lines.
// Returns false if a beam of this width did not fit in `most_bytes`, or in the run's memory. If
// that shows only midway, the best line up to there is still offered.
bool beam_search(Engine *engine, Meter *meter, size_t width, uint64_t salt, size_t most_bytes);

#endif
