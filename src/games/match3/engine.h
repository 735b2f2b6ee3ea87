// The bitboard as an engine for the shared searches.
#ifndef HP_MATCH3_ENGINE_H
#define HP_MATCH3_ENGINE_H

#include "games/match3/match3.h"
#include "search/engine.h"

typedef struct {
    const Match3Setup *setup; // its board must fit
    hp_isa isa;
    bool careful; // spends more on its estimates
} GemEngineOptions;

// `spec` must outlive the engines.
EngineMaker gem_engine(const GemEngineOptions *options);

#endif
