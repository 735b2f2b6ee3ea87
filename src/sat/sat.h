// The SAT solver, which decides whether the variables of a formula can be set so that every clause
// is true. There are two solvers behind this interface. CaDiCaL is used wherever it can be, because
// it is much faster. The built-in solver of builtin.h takes its place in two cases:
//
// - The library was built without CaDiCaL, as it is for the web page.
// - The memory budget may be too small. CaDiCaL has no memory limit, and its memory cannot be
//   counted. So it gets a formula only if the budget has enough left for an estimate of that
//   formula, and 100 MB more for the clauses that it learns.
//   All memory of the built-in solver is counted, and it answers UNDECIDED when that runs out.
//
// Each call of sat_solve chooses afresh. The solvers never disagree on a decision, but they may
// find different models, and they count nodes differently.
#ifndef HP_SAT_SAT_H
#define HP_SAT_SAT_H

#include <assert.h>

#include "sat/cnf.h"
#include "search/run.h"
#include "text/text.h"

// Start one as {.cnf = ..., .meter = ...}.
typedef struct {
    // ---- Set by the caller
    const Cnf *cnf;
    Meter *meter;
    // Unless this is 0, sat_solve answers UNDECIDED once the meter has counted this many nodes. The
    // next call goes on with what CaDiCaL has learnt, but the built-in solver starts again.
    uint64_t pause_at_nodes;
    // Set this before the first call if few variables of a model are true, as when each variable
    // puts one number into one cell. It tunes CaDiCaL for such a formula.
    bool mostly_false;

    // ---- The result
    // After DECIDED_YES, this says whether each variable is true. Entry 0 is unused. It is valid
    // until the next call, and the caller may change it.
    bool *model;

    // ---- The solver's own
    struct CCaDiCaL *cadical; // This is NULL until CaDiCaL is first used.
    size_t loaded_literals;   // The number of entries of the formula that CaDiCaL has been given.
} SatSolver;

// Decides the formula, whose last clause must be complete. The caller may then add variables and
// clauses, and call it again. The answer is UNDECIDED if the solver paused, if the budget or the
// memory ran out, or if the formula has failed. If the system refuses memory to either solver, that
// is recorded in the run's Memory.
Decision sat_solve(SatSolver *sat);
// Frees what the solver holds, which does not include the formula.
void sat_free(SatSolver *sat);

// Decides the formula with CaDiCaL, which adds its steps to `proof`. After DECIDED_NO they are a
// proof in the text form of DRAT. The answer is UNDECIDED if the budget is too small, or unless
// sat_can_refute.
Decision sat_refute(const Cnf *cnf, Meter *meter, Text *proof);
// Returns false in a build without CaDiCaL.
bool sat_can_refute(void);

// Returns true if the literal is true in the model.
static inline bool sat_is_true(const SatSolver *sat, Literal literal) {
    assert(sat->model && cnf_has_literal(sat->cnf, literal));
    return literal > 0 ? sat->model[literal] : !sat->model[-literal];
}

#endif
