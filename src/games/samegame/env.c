// SameGame as an environment for reinforcement learning. An action is a cell, and the referee plays
// it.
#include "game/env_ops.h"
#include "games/samegame/rules.h"

static bool is_playable(const Setup *setup, const void *position, Cell cell) {
    return samegame_is_playable(samegame_setup(setup), position, cell);
}

const EnvOps SAMEGAME_ENV = {.is_playable = is_playable};
