// Writes solutions and setups as one fumen, or as the CSV files of solution-finder.
#ifndef HP_GAMES_TETRIS_ANALYSIS_EXPORT_H
#define HP_GAMES_TETRIS_ANALYSIS_EXPORT_H

#include "games/tetris/analysis/tiling_results.h"

// Gives the list its functions `write` and `write_queues`.
void export_attach(TilingResults *results);

#endif
