// The bitboard as an engine for the shared searches.
#ifndef HP_MATCH3_ENGINE_H
#define HP_MATCH3_ENGINE_H

#include "games/match3/match3.h"
#include "search/engine.h"

// The board must fit. The careful engine spends more on its estimates.
EngineMaker match3_quick_engine(const Match3Setup *setup);
EngineMaker match3_careful_engine(const Match3Setup *setup);

#endif
