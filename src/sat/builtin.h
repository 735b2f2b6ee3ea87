// A small clause-learning SAT solver, whose memory is counted.
#ifndef HP_SAT_BUILTIN_H
#define HP_SAT_BUILTIN_H

#include "sat/cnf.h"
#include "search/run.h"

// `model` has a place for each variable, from 1. `until` is as in a SatSolver, but the next call
// starts afresh.
Decision builtin_sat_solve(const Cnf *cnf, Meter *meter, uint64_t pause_at_nodes, bool *model);

#endif
