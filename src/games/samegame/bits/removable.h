// Which tiles could ever be removed.
//
// It pretends that a tile which could be removed may vanish alone, at any time. A tile can then
// sink to any row down to the number of other tiles under it. It joins those that could be removed
// if that lets it meet a tile of its colour: in its own column, or in one that only vanishing
// columns keep apart. By induction on the moves, every tile that a real game removes is found.
#ifndef HP_SAMEGAME_REMOVABLE_H
#define HP_SAMEGAME_REMOVABLE_H

#include <stdbool.h>

#include "games/samegame/bits/bitboard.h"

// For groups of two tiles or more. Counts the tiles of colour c that must stay in stuck[c - 1], and
// returns their sum.
int count_stuck_tiles(const Bitboard *board, int colours, bool collapse, int32_t *stuck);

#endif
