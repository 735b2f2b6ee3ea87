// Match-three's bitboard as an engine for the shared searches. A state is a Match3Bitboard.
#ifndef HP_GAMES_MATCH3_ENGINE_H
#define HP_GAMES_MATCH3_ENGINE_H

#include "games/match3/match3.h"
#include "search/engine.h"

typedef struct {
    const Match3Setup *setup; // Its board must fit a bitboard.
    hp_isa isa;
    // If true, the estimates take in the number of legal swaps and the scatter, which is slower. If
    // false, they go by the score alone.
    bool full_estimates;
} Match3EngineOptions;

// Returns a maker of such engines. The options must outlive it.
EngineMaker match3_engine(const Match3EngineOptions *options);

#endif
