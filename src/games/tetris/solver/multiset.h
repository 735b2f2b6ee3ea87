// A multiset of pieces says how many there are of each, and not in which order. It has one byte for
// each Piece, so T, T and I are 0x020001. No count is above MULTISET_MOST.
#ifndef HP_GAMES_TETRIS_SOLVER_MULTISET_H
#define HP_GAMES_TETRIS_SOLVER_MULTISET_H

#include "games/tetris/pieces.h"

typedef uint64_t Multiset;
enum { MULTISET_MOST = 127 };

// NO_PIECE gives the empty multiset.
static inline Multiset multiset_of(Piece piece) {
    return (Multiset)(piece != NO_PIECE) << 8 * piece;
}

static inline int multiset_count(Multiset multiset, Piece piece) {
    return (int)(multiset >> 8 * piece & 0xFF);
}

// Returns the pieces that `a` has beyond those of `b`.
static inline Multiset multiset_excess(Multiset a, Multiset b) {
    // The top bit of each byte is lent to the subtraction, and is left if that needed no loan.
    const uint64_t top_bits = 0x8080808080808080U;
    const uint64_t difference = (a | top_bits) - b;
    const uint64_t left = difference & top_bits;
    return difference & (left - (left >> 7));
}

// Returns the first piece of the multiset, or NO_PIECE if it is empty.
static inline Piece multiset_first(Multiset multiset) {
    return (Piece)(__builtin_ctzll(multiset | (Multiset)1 << 8 * NO_PIECE) / 8);
}

#endif
