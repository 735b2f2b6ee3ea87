// Many games at once, as an environment for reinforcement learning.
#ifndef HARDPLAY_UNSTABLE_ENV_H
#define HARDPLAY_UNSTABLE_ENV_H

#include "unstable/generate.h"

// In an environment of n games, game i plays the generator's boards i, i + n, i + 2n and so on.
typedef struct hp_env hp_env;

// Where the environment writes what an agent sees. Each array has one entry, one board or one mask
// for each game, and must outlive the environment.
typedef struct {
    int8_t *boards; // The cells, as hp_position_cells gives them.
    bool *masks;    // For each action, whether it is legal.
    double *rewards;
    bool *terminated; // True if the board has no move left, even if the limit is reached too.
    bool *truncated;  // True if only the move limit has ended the game.
    bool *illegal;    // True if the action was illegal, and so changed nothing.
} hp_env_arrays;

// The request's seed and index are ignored, since hp_env_reset chooses them.
hp_env *hp_env_new(const hp_generate_request *request, size_t game_count, hp_error *error);
// Returns an environment that stands as this one does, and is played apart from it. `arrays` must
// hold what the original's arrays hold.
hp_env *hp_env_copy(const hp_env *env, const hp_env_arrays *arrays, hp_error *error);
void hp_env_free(hp_env *env);
// Gives the size of a board, and the number of actions.
void hp_env_shape(const hp_env *env, int32_t *width, int32_t *height, int32_t *actions);
// Deals every game its first board of this seed.
bool hp_env_reset(hp_env *env, uint64_t seed, const hp_env_arrays *arrays, hp_error *error);
// Does the same with a seed for each game. Game i then plays the boards 0, 1, 2 and so on of its
// own.
bool hp_env_reset_each(hp_env *env, const uint64_t *seeds, const hp_env_arrays *arrays,
                       hp_error *error);
// Plays one action in each game. A game that ended in the step before is dealt its next board
// instead, and its action is ignored.
bool hp_env_step(hp_env *env, const int64_t *actions, hp_error *error);
// Chooses for each game the legal action that lies so far through its mask. Each fraction is at
// least 0 and below 1, so uniform fractions give a random player.
void hp_env_choose(const hp_env *env, const double *fractions, int64_t *actions);
// Returns the puzzle that this game is playing, as the text of a file. Free it with hp_free.
char *hp_env_puzzle(const hp_env *env, size_t index, hp_error *error);

#endif
