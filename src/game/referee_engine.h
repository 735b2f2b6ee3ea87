// Any game's referee as an engine for the shared searches: slow, and good for any board.
#ifndef HP_GAME_REFEREE_ENGINE_H
#define HP_GAME_REFEREE_ENGINE_H

#include "game/game.h"
#include "search/engine.h"

typedef struct {
    const Rules *rules;
    const Setup *setup;
    // Optional. It may lower the node's bound, and replace its estimate, which is the score.
    void (*evaluate)(const Setup *setup, const void *position, Node *node);
} RefereeEngineOptions;

// `spec` must outlive the engines.
EngineMaker referee_engine(const RefereeEngineOptions *options);

#endif
