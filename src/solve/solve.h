// Runs a game's solver, and believes only what the referee confirms.
//
// A solver never names a status. It offers lines to its run, and tells the run of any ceiling that
// it has proved. Each line is replayed here, and the status follows from the best line and from
// whether the search was complete.
#ifndef HP_SOLVE_SOLVE_H
#define HP_SOLVE_SOLVE_H

#include "game/game.h"
#include "search/budget.h"

// After a failure, `result` still holds the best line that was found. The caller frees its moves.
bool solve_puzzle(const Setup *setup, const Budget *budget, SolveResult *result, hp_error *error);

// The same from a position in the middle of a game. It searches on the referee, since a game's own
// solver knows only the start. The budget has no starting line.
bool solve_from_position(const Setup *setup, const void *position, const Budget *budget,
                         SolveResult *result, hp_error *error);

// The same with the game's Solver.list_wins. The budget's on_solution sees each solution.
bool list_wins(const Setup *setup, const Budget *budget, SolveResult *result, hp_error *error);

// Replays the moves from the start. An illegal move is a verdict, and not an error.
bool verify_moves(const Setup *setup, const MoveList *moves, Memory *memory, hp_verdict *verdict,
                  hp_error *error);

#endif
