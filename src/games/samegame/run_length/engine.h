// An engine for boards of any size, which it holds as runs.
#ifndef HP_GAMES_SAMEGAME_RUN_LENGTH_ENGINE_H
#define HP_GAMES_SAMEGAME_RUN_LENGTH_ENGINE_H

#include "games/samegame/samegame.h"
#include "search/engine.h"

EngineMaker run_engine(const SameGameSetup *setup);

#endif
