// Many games at once, as an environment for reinforcement learning.
#ifndef HARDPLAY_UNSTABLE_ENV_H
#define HARDPLAY_UNSTABLE_ENV_H

#include "unstable/generate.h"

// Game i of a set of n plays the boards that `generate` numbers i, i + n, i + 2n and so on.
typedef struct hp_env hp_env;

// Each array has an entry, a board or a mask for each game. They must outlive the gym.
typedef struct {
    int8_t *boards; // as hp_position_cells gives them
    bool *masks;    // the legal actions
    double *rewards;
    bool *terminated, *truncated, *illegal;
} hp_env_arrays;

// The recipe's seed and index are ignored.
hp_env *hp_env_new(const hp_generate_request *recipe, size_t games, hp_error *error);
void hp_env_free(hp_env *env);
void hp_env_shape(const hp_env *env, int32_t *width, int32_t *height, int32_t *actions);
bool hp_env_reset(hp_env *env, uint64_t seed, const hp_env_arrays *arrays, hp_error *error);
// A game that ended in the step before starts anew, and its action is ignored.
bool hp_env_step(hp_env *env, const int64_t *actions, hp_error *error);
// For each game, the legal action that lies this far through its list, from 0 to below 1.
void hp_env_choose(const hp_env *env, const double *fractions, int64_t *actions);
// The puzzle that this game is playing, as file text.
char *hp_env_puzzle(const hp_env *env, size_t game, hp_error *error);

#endif
