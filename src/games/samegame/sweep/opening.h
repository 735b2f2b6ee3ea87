// An opening is the first part of a line, from which a sweep plays on.
//
// An opening that is taken from a known line need not be a prefix of it. Moves in different columns
// commute, so it can keep the moves in one part of the board and leave another part untouched.
#ifndef HP_GAMES_SAMEGAME_SWEEP_OPENING_H
#define HP_GAMES_SAMEGAME_SWEEP_OPENING_H

#include "games/samegame/sweep/bit_line.h"

typedef struct {
    Bitboard board; // The board that the line leaves.
    BitLine line;
} Opening;

// Returns the opening that has no moves.
Opening opening_empty(const BitPuzzle *puzzle);

// Returns an opening of up to `kept_percent` of the line's moves. If the main colour is being
// saved, only the moves before the line's largest group count. It takes the moves farthest from the
// original column `focus_column` first, so that the board around that column stays open to change.
Opening opening_from_line(const BitPuzzle *puzzle, const ProxyScoring *proxy, const BitLine *line,
                          int focus_column, int kept_percent);

#endif
