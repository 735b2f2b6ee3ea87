// How hard a board looks to clear. It guides the beams, and bounds nothing.
#ifndef HP_MATCH3_SCATTER_H
#define HP_MATCH3_SCATTER_H

#include "games/match3/bitboard.h"

// About how many steps sideways the gems need to stand in runs. Falling never helps with those.
int32_t gem_board_scatter(const GemBoard *board);

#endif
