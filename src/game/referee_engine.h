// Any game's referee as an engine for the shared searches. It is slow, but it takes every board.
#ifndef HP_GAME_REFEREE_ENGINE_H
#define HP_GAME_REFEREE_ENGINE_H

#include "game/game.h"

typedef struct {
    const Setup *setup;
    const void *from; // The position at which the search starts, or NULL for the puzzle's start.
} RefereeEngineOptions;

// The engines are guided by the game's Solver.evaluate. The options must outlive them.
EngineMaker referee_engine(const RefereeEngineOptions *options);

// The solver of a game that has none of its own: beams and the exact search, in equal shares, on
// that engine. `from` is as in RefereeEngineOptions.
void solve_on_referee(const Setup *setup, const void *from, Run *run);

#endif
