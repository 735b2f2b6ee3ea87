// The SAT solver. It is CaDiCaL, unless that is not built in or may not fit in the memory budget;
// then it is small.h.
#ifndef HP_SAT_SAT_H
#define HP_SAT_SAT_H

#include "sat/cnf.h"
#include "search/run.h"

// Start one as {.cnf = ..., .meter = ...}.
typedef struct {
    const Cnf *cnf;
    Meter *meter;
    uint64_t pause_at_nodes; // if not 0, it pauses once the meter has this many nodes
    bool mostly_false;       // as in an assignment problem; it tunes the search for that
    bool *model;             // by variable, after DECIDED_YES
    struct CCaDiCaL *cadical;
    size_t loaded; // literals that CaDiCaL has been given
} SatSolver;

// Add clauses to the formula and call it again to go on. A failed formula is UNDECIDED.
Decision sat_solve(SatSolver *sat);
void sat_free(SatSolver *sat);

static inline bool sat_is_true(const SatSolver *sat, Literal literal) {
    return literal > 0 ? sat->model[literal] : !sat->model[-literal];
}

#endif
