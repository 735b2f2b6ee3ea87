// Counts the solutions of a puzzle up to two, has its game grade it and judge its clues, and puts
// the findings into words.
#ifndef HP_SOLVE_GRADE_H
#define HP_SOLVE_GRADE_H

#include "solve/solve.h"

// Fills in the uniqueness and the grade of a zeroed grading. `win` gets a solution, if one was
// found, and the caller frees it. The game must have a Grader.
bool grade_puzzle(const Setup *setup, BudgetedRun *budgeted, hp_grading *grading, MoveList *win,
                  hp_error *error);

// Fills in all of a zeroed grading. Close it even after an error.
bool grade_with_clues(const Setup *setup, const Budget *budget, hp_grading *grading,
                      hp_error *error);
void grading_close(hp_grading *grading);

#endif
