// A guess at the moves that clear a board whose columns never close and whose single tiles may go.
//
// Two neighbouring columns alone are a small game, whose fewest moves are worked out and
// remembered. The guess is the sum over all such pairs, less the inner columns alone, which it
// counted twice.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_COLUMN_PAIR_HEURISTIC_H
#define HP_GAMES_SAMEGAME_BITBOARD_COLUMN_PAIR_HEURISTIC_H

#include "games/samegame/bitboard/bit_puzzle.h"

typedef struct Pairs Pairs;

// NULL for other rules, for tall boards, and if memory ran out. Free it with memory_free.
Pairs *pairs_new(const BitPuzzle *puzzle, Memory *memory);
int pairs_guess_moves(Pairs *pairs, const Bitboard *board);

#endif
