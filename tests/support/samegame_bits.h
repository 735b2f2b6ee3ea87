// What the tests of SameGame's tuned search share.
#ifndef HP_TESTS_SAMEGAME_BITS_H
#define HP_TESTS_SAMEGAME_BITS_H

#include "games/samegame/bitboard/bit_puzzle.h"
#include "support.h"

// The puzzle must fit a bitboard, and outlive the result.
BitPuzzle bits_of(const hp_puzzle *puzzle);

#endif
