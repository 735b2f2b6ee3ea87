// Builds a formula for the SAT solver. The formula is in conjunctive normal form (CNF): it is a
// list of clauses that must all be true, and a clause is true if any of its literals is.
//
// Besides single clauses, this module writes three kinds of constraint that take many clauses and
// some variables of their own: exactly one of several literals, a limit on a sum, and a comparison.
#ifndef HP_SAT_CNF_H
#define HP_SAT_CNF_H

#include <stdint.h>

#include "base/memory.h"

// A variable, numbered from 1, or its negative, which is true if the variable is false.
typedef int32_t Literal;

// Start one as {.memory = ...}. Once it has failed, further additions do nothing, so it is enough
// to check `failed` at the end.
typedef struct {
    Memory *memory;
    int32_t variables;      // The number of variables.
    Literal *literals;      // The clauses, one after another, with a 0 after each.
    size_t count, capacity; // The entries of `literals` that are used, and that are allocated.
    size_t clauses;         // The number of complete clauses.
    bool failed;            // True if memory ran out, or the formula grew too large for any solver.
} Cnf;

// Returns true if the literal is one of the formula's variables, or the negative of one.
static inline bool cnf_has_literal(const Cnf *cnf, Literal literal) {
    return literal != 0 && literal >= -cnf->variables && literal <= cnf->variables;
}

// Frees the clauses, and leaves an empty formula that can be used again.
void cnf_free(Cnf *cnf);
// Makes `count` variables with consecutive numbers, and returns the first.
Literal cnf_new_variables(Cnf *cnf, size_t count);
// Adds a literal to the clause that is being built. A 0 ends that clause.
void cnf_add(Cnf *cnf, Literal literal);
// Adds up to three literals and ends the clause, which cnf_add may have begun. An argument that is
// 0 is left out.
void cnf_clause(Cnf *cnf, Literal a, Literal b, Literal c);

// Requires that exactly one of the literals is true.
void cnf_exactly_one(Cnf *cnf, const Literal *literals, size_t count);

// A number from 0 to `most`, held in `most` variables. The variable first + i is true if the number
// is above i. With `most` = 4, the number 3 is true, true, true, false.
typedef struct {
    Literal first;
    int32_t most;
} UnaryNumber;

// Requires that the terms sum to at most `most`, unless the literal `unless` is true. Pass 0 as
// `unless` if there is no exception. This overwrites the terms. Any two lists of the same length
// are added up in the same order, which helps the solver to compare their sums.
void cnf_sum_at_most(Cnf *cnf, UnaryNumber *terms, size_t count, int64_t most, Literal unless);

// Requires that the binary number `a` is less than `b` if the literal `when` is true. Each number
// is `bits` consecutive variables, at least one, and is given by the first, which is its highest
// bit.
void cnf_less_than(Cnf *cnf, Literal when, Literal a, Literal b, int bits);

#endif
