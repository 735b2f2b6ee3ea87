// TwoDots as an engine for the shared searches. Its states are the referee's positions, and the
// referee plays its moves. It adds a shorter list of moves (paths.h), bounds and estimates.
#ifndef HP_GAMES_DOTS_ENGINE_H
#define HP_GAMES_DOTS_ENGINE_H

#include "games/dots/dots.h"
#include "search/engine.h"

// Returns the engine for the exact search. It lists every move, unless a group of dots has over
// about 130,000 paths.
EngineMaker dots_exact_engine(const DotsSetup *setup);

// Returns the engine for the beams. It lists only some of the moves of a large group or board.
EngineMaker dots_beam_engine(const DotsSetup *setup);

#endif
