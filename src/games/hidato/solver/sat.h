// Finds solutions with the SAT solver. The formula has a variable for each candidate of each open
// slot, and says three things:
// - Each number is in exactly one cell.
// - Each free cell holds exactly one number.
// - Wherever a number is, the numbers before and after it are in neighbouring cells.
#ifndef HP_GAMES_HIDATO_SOLVER_SAT_H
#define HP_GAMES_HIDATO_SOLVER_SAT_H

#include "games/hidato/solver/candidates.h"
#include "sat/sat.h"

// Start one as {.board = ..., .root = ...}, with a root that `deduce` has settled. It must not move
// after its first use, since the solver points to the formula.
typedef struct {
    const CandidateBoard *board;
    const Candidates *root;
    Cnf cnf;
    SatSolver solver;
    // For each open slot, the variable of its lowest candidate. Those of the others follow it.
    Literal *first_variables;
    int32_t *places; // The latest solution, as the bit of each slot.
} HidatoSat;

// Searches on for the next solution, and gives each one once. The results are those of
// hidato_dfs_next, but an `until` of 0 means no pause. The first call writes the formula.
Decision hidato_sat_next(HidatoSat *sat, Meter *meter, uint64_t until, const int32_t **places);
void hidato_sat_free(HidatoSat *sat);

#endif
