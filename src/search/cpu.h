// The vector instructions that this processor has.
#ifndef HP_SEARCH_CPU_H
#define HP_SEARCH_CPU_H

#include "hardplay.h"

// The best level that this build can use here. Each level includes those before it.
hp_isa cpu_best_isa(void);

#endif
