// An environment plays many episodes side by side. hardplay/env.h gives the contracts.
#ifndef HP_ENV_ENV_H
#define HP_ENV_ENV_H

#include "env/arrays.h"
#include "env/worker_pool.h"

// Start it zeroed, fill in its source, and then open it. It must not move.
typedef struct {
    BoardSource source;
    EpisodeRules rules;
    ArrayList arrays;
    Episode **episodes;
    size_t count;
    Episode *spare; // A new episode is made ready here, so that an error leaves the old one.
    WorkerPool *pool;
} Env;

// `threads` is 0 for all cores. Close the environment even after an error.
bool env_open(Env *env, size_t count, bool ends_at_goal, unsigned threads, hp_error *error);
void env_close(Env *env);

bool env_reset(Env *env, const uint64_t *seeds, size_t seed_count, hp_error *error);
// Without `actions`, it only fills in the arrays.
bool env_step(Env *env, const int64_t *actions, void *const *arrays, hp_error *error);
bool env_choose(Env *env, const double *fractions, int64_t *actions, hp_error *error);

// Returns NULL, with an error, if there is no such game or it has no board.
Episode *env_episode(const Env *env, size_t index, hp_error *error);
bool env_start(Env *env, size_t index, Span puzzle, hp_error *error);
bool env_restore(Env *env, size_t index, Span state, hp_error *error);

#endif
