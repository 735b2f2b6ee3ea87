// A formula being written for the SAT solver. Start one as {.memory = ...}; check `failed` once, at
// the end.
#ifndef HP_SAT_CNF_H
#define HP_SAT_CNF_H

#include <stdint.h>

#include "base/memory.h"

// A variable, from 1, or its negative.
typedef int32_t Literal;

typedef struct {
    Memory *memory;
    int32_t variables;
    Literal *literals; // each clause ends in 0
    size_t count, capacity;
    size_t clauses;
    bool failed; // memory ran out, or the formula grew too large for any solver
} Cnf;

void cnf_free(Cnf *cnf);
// Returns the first of `count` new variables.
Literal cnf_new_variables(Cnf *cnf, size_t count);
// 0 ends the clause.
void cnf_add(Cnf *cnf, Literal literal);
// A whole clause. A 0 stands for no literal.
void cnf_clause(Cnf *cnf, Literal a, Literal b, Literal c);
void cnf_exactly_one(Cnf *cnf, const Literal *literals, size_t count);

// A number in unary: the variable first + i is true if the number is above i.
typedef struct {
    Literal first;
    int32_t most;
} UnaryNumber;

// The terms must sum to at most `most`, unless the literal `unless` is true; it may be 0. This
// overwrites the terms. Sums over lists of one length share their shape, which helps the solver to
// compare them.
void cnf_sum_at_most(Cnf *cnf, UnaryNumber *terms, size_t count, int64_t most, Literal unless);

// If `when` is true, the binary number of `bits` variables at `a` is below that at `b`. The highest
// bit comes first.
void cnf_less_than(Cnf *cnf, Literal when, Literal a, Literal b, int bits);

#endif
