// The odds of the perfect clear that follows a setup. The player goes on with the same queue: first
// with the piece that is in the hold, and then with those that have not been dealt.
#ifndef HP_GAMES_TETRIS_ANALYSIS_NEXT_CLEAR_H
#define HP_GAMES_TETRIS_ANALYSIS_NEXT_CLEAR_H

#include "games/tetris/analysis/tiling_results.h"

// Refuses a number of lines that the board's pieces can never fill, or that takes more than the
// pattern has. `board` has no marks of a shape.
bool next_clear_check(const TetrisSetup *board, int32_t lines, hp_error *error);

// Counts the queues that build the setup and then clear so many lines in all. `served` has just
// counted those that build it. Returns false if not all were decided, and then `clears` may be too
// low. `fault` is set if the referee has refused a win.
bool next_clear_count(const TetrisSetup *board, const Tiling *setup, const Served *served,
                      int32_t lines, Meter *meter, int64_t *clears, hp_error *fault);

#endif
