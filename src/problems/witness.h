// Witnesses as text, and what their checks share.
#ifndef HP_PROBLEMS_WITNESS_H
#define HP_PROBLEMS_WITNESS_H

#include "problems/problem.h"

// Takes numbers with a line for each inner list, a JSON list, or a SAT solver's output. `given` is
// false if the text says that there is no witness.
bool witness_read(const Problem *problem, Lines lines, Witness *witness, bool *given,
                  hp_error *error);
void witness_write(const Problem *problem, const Witness *witness, bool as_json, Text *text);

// For a witness that chooses among things numbered from 1 to `count`: a flag for each, which the
// caller frees. NULL if memory ran out. A negative number chooses nothing.
bool *witness_to_flags(const Witness *witness, int64_t count);
// Each number must name a different one of them; with `signs`, in either sign.
Decision witness_check_names(const Witness *witness, int64_t count, bool signs, const char *noun,
                             char *reason);

// A signed literal for each variable; `values` is by variable, from 1.
void witness_from_values(const bool *values, int64_t variables, Witness *witness);
// The same with the values that `other` gives the first variables.
void witness_from_first_variables(const Witness *other, int64_t variables, Witness *witness);
// The numbers whose flags are set.
void witness_from_flags(const bool *flags, int64_t count, Witness *witness);

static inline bool literal_is_true(const bool *values, int64_t literal) {
    return literal > 0 ? values[literal] : !values[-literal];
}

// The clause must have one.
static inline size_t first_true_literal(const bool *values, Row clause) {
    size_t place = 0;
    while (!literal_is_true(values, clause.items[place]))
        place++;
    return place;
}

#endif
