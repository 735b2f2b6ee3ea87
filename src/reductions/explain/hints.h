// Hints that speak of the source problem. The search for them is as blind as any other, and only
// their reasons come from the proof.
#ifndef HP_REDUCTIONS_EXPLAIN_HINTS_H
#define HP_REDUCTIONS_EXPLAIN_HINTS_H

#include "puzzle/puzzle.h"
#include "solve/explain.h"

// Does what explain_puzzle does. If a reduction made the puzzle, each step, and the first wrong
// move, also says what it means in the source problem.
bool explain_with_proof(const Puzzle *puzzle, const Budget *budget, StepSink *steps,
                        Explanation *explanation, hp_error *error);

#endif
