// Plays random legal actions in a learning environment, and keeps its arrays.
#ifndef HP_TESTS_ENV_PLAYER_H
#define HP_TESTS_ENV_PLAYER_H

#include "base/random.h"
#include "hardplay/env.h"
#include "support.h"

enum { MOST_ENV_ARRAYS = 32 };

typedef struct {
    hp_env *env;
    size_t game_count;
    void *arrays[MOST_ENV_ARRAYS];
    size_t item_bytes[MOST_ENV_ARRAYS];
    Random random;
} EnvPlayer;

// The episodes end at the goal, and have the seed 0. `keys` are as in generate_puzzle.
EnvPlayer env_player_new(const char *game, const char *keys, size_t game_count,
                         const char *threads);
void env_player_free(EnvPlayer *player);
void env_player_step(EnvPlayer *player);

// Returns one game's part of the array of this name.
const void *env_player_item(const EnvPlayer *player, const char *name, size_t game);
void assert_same_arrays(const EnvPlayer *a, const EnvPlayer *b);

#endif
