// Formulas in the DIMACS CNF format. A header gives the numbers of variables and of clauses. Each
// clause is then a list of literals that ends in 0, wherever the lines of the file happen to end:
//
//     c This line is a comment.
//     p cnf 3 2
//     1 -2 0
//     2 3 0
//
// A list of lists, such as [[1, -2], [2, 3]], is read too, and needs no header.
//
// Each clause becomes one row of the instance, without its 0.
#ifndef HP_PROBLEMS_FORMULAS_DIMACS_CNF_H
#define HP_PROBLEMS_FORMULAS_DIMACS_CNF_H

#include "problems/problem.h"

// Applies a problem's own rule to the clause that was just read, which is the open row of
// `clauses`. It may shorten the clause. Returns false, with an error, to refuse it.
typedef bool (*ClauseRule)(Rows *clauses, size_t line_number, hp_error *error);

// Does what a Problem's `read` does. `rule` is NULL if any clause is allowed.
bool dimacs_cnf_read(InstanceParser *parser, ClauseRule rule, Instance *instance, hp_error *error);
void dimacs_cnf_write(const Instance *instance, Text *text);

#endif
