// Witnesses that choose among numbered things: the vertices of a clique, the sets of a cover, or
// the true variables of a formula. A witness of a formula holds a literal for each variable, which
// is the variable's number if it is true and the negative of that if it is false.
//
// Checks and reductions work on such a witness as an array of flags. Since the things are numbered
// from 1, an array for `count` things has count + 1 entries, and entry 0 is unused. The flags of a
// formula's variables are called their values.
#ifndef HP_PROBLEMS_WITNESS_H
#define HP_PROBLEMS_WITNESS_H

#include <assert.h>

#include "problems/problem.h"
#include "sat/cnf.h"

// Decides whether the numbers of the witness are different things from 1 to `count`. With
// `ignore_signs`, a negative number stands for the same thing as its positive. The reason calls a
// thing by the noun, such as "vertex". UNDECIDED means that memory ran out.
Decision witness_check_choices(const Witness *witness, int64_t count, bool ignore_signs,
                               const char *noun, char *reason);

// Returns a flag for each thing, which is set if the witness holds its number. Other numbers, such
// as negative ones, are ignored. The caller frees the array. Returns NULL if memory ran out.
bool *witness_to_flags(const Witness *witness, int64_t count);
// Adds the number of each thing whose flag is set.
void witness_from_flags(const bool *flags, int64_t count, Witness *witness);
// Adds a literal for each variable.
void witness_from_values(const bool *values, int64_t variables, Witness *witness);
// Adds a literal for each variable from 1 to `variables`, with the value that `other` gives it.
void witness_from_first_variables(const Witness *other, int64_t variables, Witness *witness);

// This is witness_from_flags or witness_from_values.
typedef void (*WitnessFromModel)(const bool *model, int64_t count, Witness *witness);
// Decides a formula whose first `count` variables stand for the things, and frees it. On a yes, it
// fills the witness from the model.
Decision witness_find_by_sat(Cnf *cnf, int64_t count, WitnessFromModel from_model, Meter *meter,
                             Witness *witness);

static inline bool literal_is_true(const bool *values, int64_t literal) {
    assert(literal != 0);
    return literal > 0 ? values[literal] : !values[-literal];
}

// Returns the index of the first true literal in a clause, or the clause's length if it has none.
static inline size_t first_true_literal(const bool *values, Row clause) {
    size_t index = 0;
    while (index < clause.count && !literal_is_true(values, clause.items[index]))
        index++;
    return index;
}

#endif
