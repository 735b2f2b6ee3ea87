// A helper for the tests of SameGame's searches on bitboards.
#ifndef HP_TESTS_SAMEGAME_BITS_H
#define HP_TESTS_SAMEGAME_BITS_H

#include "games/samegame/bitboard/bit_puzzle.h"
#include "support.h"

// Returns the puzzle's starting position. The puzzle must fit a bitboard, and outlive the result.
BitPuzzle bit_puzzle_of(const hp_puzzle *puzzle);

#endif
