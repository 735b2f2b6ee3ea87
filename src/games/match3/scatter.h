// How hard a board looks to clear. It guides the beams, and bounds nothing.
#ifndef HP_MATCH3_SCATTER_H
#define HP_MATCH3_SCATTER_H

#include "games/match3/bitboard.h"

// About how many steps sideways the gems need to stand in runs. Falling never helps with those.
typedef struct {
    int32_t of_kind[BIT_KINDS];
    int32_t total;
} Scatter;

enum { ALL_KINDS = (1 << BIT_KINDS) - 2 };

// Measures the kinds in the bit set afresh. A zeroed Scatter needs ALL_KINDS.
void scatter_update(Scatter *scatter, const GemBoard *board, uint32_t kinds);

#endif
