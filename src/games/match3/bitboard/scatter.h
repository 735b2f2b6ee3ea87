// The *scatter* of a match-three board says how hard it looks to clear. It is about the number of
// sideways steps that would bring all gems into runs. Gems fall for free, but move sideways only by
// a swap, so their rows are ignored. Scatter guides the beams, and bounds nothing.
#ifndef HP_GAMES_MATCH3_SCATTER_H
#define HP_GAMES_MATCH3_SCATTER_H

#include "games/match3/bitboard/bitboard.h"

typedef struct {
    int32_t of_kind[MATCH3_KINDS];
    int32_t total; // The sum over all kinds.
} Match3Scatter;

// This has a bit for every kind but 0, which is no gem.
enum { MATCH3_ALL_KINDS = (1 << MATCH3_KINDS) - 2 };

// Measures anew the scatter of each kind whose bit is set in `kinds`. To measure a whole board,
// pass a zeroed `scatter` and MATCH3_ALL_KINDS.
void match3_scatter_update(Match3Scatter *scatter, const Match3Bitboard *board, uint32_t kinds);

#endif
