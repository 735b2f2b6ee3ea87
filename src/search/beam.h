// Beam search: after each move, keep the states with the highest estimates.
#ifndef HP_SEARCH_BEAM_H
#define HP_SEARCH_BEAM_H

#include "search/engine.h"

// One pass from the start, which offers its best line. `salt` breaks ties. Returns false if the
// width did not fit in `most_bytes` or in memory.
bool beam_search(Engine *engine, Meter *meter, size_t width, uint64_t salt, size_t most_bytes);

#endif
