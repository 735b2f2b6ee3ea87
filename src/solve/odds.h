// The odds of a puzzle that stands for many games, such as one with a pattern of queues.
#ifndef HP_SOLVE_ODDS_H
#define HP_SOLVE_ODDS_H

#include "hardplay.h"
#include "solve/solve.h"

// Runs the game's Solver.odds within the budget. The caller frees the result's failures.
bool compute_odds(const Setup *setup, const Budget *budget, const Keys *options,
                  hp_odds_result *result, hp_error *error);

#endif
