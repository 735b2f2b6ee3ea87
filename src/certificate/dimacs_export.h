// Writes a puzzle as a formula for any SAT solver, in the format DIMACS CNF.
#ifndef HP_CERTIFICATE_DIMACS_EXPORT_H
#define HP_CERTIFICATE_DIMACS_EXPORT_H

#include "game/game.h"
#include "search/budget.h"

// The formula has one model for each solution, apart from `excluded` if that is not NULL. It is the
// one that a certificate refutes. Comments say which move each variable stands for.
bool export_dimacs(const Setup *setup, const MoveList *excluded, const Budget *budget, Text *text,
                   hp_error *error);

#endif
