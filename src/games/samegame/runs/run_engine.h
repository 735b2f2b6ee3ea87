// An engine for boards of any size, which it holds as runs.
#ifndef HP_SAMEGAME_RUN_ENGINE_H
#define HP_SAMEGAME_RUN_ENGINE_H

#include "games/samegame/samegame.h"
#include "search/engine.h"

EngineMaker run_engine(const SameSetup *setup);

#endif
