// Finds out which vector instructions this processor has, so that a game can choose its kernel.
#ifndef HP_SEARCH_CPU_H
#define HP_SEARCH_CPU_H

#include "hardplay.h"

// Returns the best level that both this build and this processor support. Each level includes those
// before it. The result is never HP_ISA_BEST.
hp_isa cpu_best_isa(void);

#endif
