// A course as a formula for the SAT solver: a variable for each number and each cell left to it.
#ifndef HP_GAMES_HIDATO_SOLVER_SAT_H
#define HP_GAMES_HIDATO_SOLVER_SAT_H

#include "games/hidato/solver/candidates.h"
#include "sat/sat.h"

// Start one as {.course = ..., .root = ...}. It must not move after its first use.
typedef struct {
    const Course *course;
    const State *root;
    Cnf cnf;
    SatSolver sat;
    Literal *firsts; // by slot: the variable of its lowest cell
    int32_t *places;
} Encoding;

// As branching_next.
Decision encoding_next(Encoding *encoding, Meter *meter, uint64_t until, const int32_t **places);
void encoding_free(Encoding *encoding);

#endif
