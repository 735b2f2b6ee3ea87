// The part of comparing two boards that a check needs too.
#ifndef HP_API_PROOFS_COMPARISON_H
#define HP_API_PROOFS_COMPARISON_H

#include "api/handles.h"

// Does what hp_compare does, once its options are read.
hp_comparison *compare_route(const Route *route, hp_cursor instance, const hp_budget *budget,
                             hp_error *error);

#endif
