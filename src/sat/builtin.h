// The built-in SAT solver. It is small and much slower than CaDiCaL, but all of its memory is
// counted. sat.h says when it is used.
//
// It works by conflict-driven clause learning (CDCL). It guesses a variable, which is called a
// decision. Then it assigns each literal that is the only one not false in some clause, which is
// called propagation. When a clause turns out false, that is a conflict. The solver then learns a
// new clause that rules out the cause, and takes back the decisions that the cause does not need.
//
// The techniques are the usual ones: two watched literals in each clause, learning at the first
// unique implication point, saved phases, restarts, and a queue that moves the variables of each
// conflict to its front (Ryan's VMTF). It never forgets a clause that it has learnt.
#ifndef HP_SAT_BUILTIN_H
#define HP_SAT_BUILTIN_H

#include "sat/cnf.h"
#include "search/run.h"

// Decides a formula that has not failed. With DECIDED_YES it fills `model`, which has an entry for
// each variable after an unused entry 0. Each round of propagation counts as a node. The answer is
// UNDECIDED if the budget or the memory runs out, or if `pause_at_nodes` is not 0 and the meter has
// counted that many nodes. Nothing is kept from one call to the next.
Decision builtin_sat_solve(const Cnf *cnf, Meter *meter, uint64_t pause_at_nodes, bool *model);

#endif
