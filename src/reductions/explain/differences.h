// Finds the tiles in which two boards differ. A repair that takes a tile out of a column shifts all
// those above it, so each column is compared as `diff` compares two files: the tiles that differ
// are those outside a longest common subsequence.
#ifndef HP_REDUCTIONS_EXPLAIN_DIFFERENCES_H
#define HP_REDUCTIONS_EXPLAIN_DIFFERENCES_H

#include "board/grid.h"
#include "problems/rows.h"

// Adds a row with the x and y of each such tile of `grids[i]` to `tiles[i]`. If two columns differ
// over thousands of rows, all the tiles of that stretch count.
void find_differences(const Grid *const grids[2], Rows tiles[2]);

#endif
