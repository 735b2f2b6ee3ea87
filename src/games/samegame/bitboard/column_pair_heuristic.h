// Estimates how many moves clear a board, under rules in which columns never close and single tiles
// may be removed. It is a pattern database that is filled on demand.
//
// Two neighbouring columns alone are a small game, which is solved exactly and remembered. The
// estimate is the sum of the fewest moves over all such pairs, less those of each inner column
// alone, which the sum has counted twice. It is not a bound, and only orders positions.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_COLUMN_PAIR_HEURISTIC_H
#define HP_GAMES_SAMEGAME_BITBOARD_COLUMN_PAIR_HEURISTIC_H

#include "games/samegame/bitboard/bit_puzzle.h"

typedef struct ColumnPairTable ColumnPairTable;

// Returns NULL if the puzzle has other rules, is played for score or has more than 10 rows, or if
// memory is short. Free the table with memory_free().
ColumnPairTable *column_pair_table_new(const BitPuzzle *puzzle, Memory *memory);
// Returns the estimate for a board that was reached from the table's puzzle.
int column_pair_estimate_moves(ColumnPairTable *table, const Bitboard *board);

#endif
