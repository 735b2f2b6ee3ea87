// Formulas as DIMACS CNF files. A row is a clause.
#ifndef HP_PROBLEMS_FORMULAS_DIMACS_CNF_H
#define HP_PROBLEMS_FORMULAS_DIMACS_CNF_H

#include "problems/problem.h"

// May change or refuse the clause that `clauses` holds from `start` on, before it ends.
typedef bool (*ClauseRule)(Rows *clauses, size_t start, size_t line, hp_error *error);

// `rule` may be NULL.
bool dimacs_cnf_read(InstanceParser *parser, ClauseRule rule, Instance *instance, hp_error *error);
void dimacs_cnf_write(const Instance *instance, Text *text);

#endif
