// The list of all reductions. To add one, name its table in registry.c.
//
// The order of the list decides between chains of the same length. Those chains must never change,
// so a new reduction goes at the end.
#ifndef HP_REDUCTIONS_REGISTRY_H
#define HP_REDUCTIONS_REGISTRY_H

#include "reductions/reduction.h"

// Returns a reduction between two problems, or NULL if the index is past the last.
const ProblemReduction *problem_reduction_at(size_t index);

// Returns a construction, or NULL if the index is past the last. Each variant counts as one. The
// variants for one problem and game form an array, with the default first and a zeroed entry last.
const Construction *construction_at(size_t index);

#endif
