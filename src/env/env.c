#include "env/env.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "base/threads.h"
#include "env/state.h"

// ---- Opening

// A thread needs some microseconds of work to be worth waking. A board that is generated in full
// takes far longer than a move.
static unsigned count_workers(const Env *env, unsigned threads) {
    const size_t games_per_worker = env->source.dealer || env->source.puzzle_count > 0 ? 32 : 4;
    const size_t most = threads > 0 ? min_size(threads, MAX_THREADS) : threads_available();
    return (unsigned)max_size(min_size(most, env->count / games_per_worker), 1);
}

bool env_open(Env *env, size_t count, bool ends_at_goal, unsigned threads, hp_error *error) {
    if (count == 0)
        return fail_input(error, 0, "an environment needs at least one game");
    env->rules = (EpisodeRules){.form = &env->source.form, .ends_at_goal = ends_at_goal};
    array_list_init(&env->arrays, &env->source.form);
    if (!(env->spare = episode_new(&env->rules)) ||
        !(env->episodes = memory_alloc(NULL, count, sizeof(Episode *))))
        return fail_memory(error, NULL);
    for (; env->count < count; env->count++)
        if (!(env->episodes[env->count] = episode_new(&env->rules)))
            return fail_memory(error, NULL);
    return (env->pool = worker_pool_new(count_workers(env, threads))) || fail_memory(error, NULL);
}

void env_close(Env *env) {
    worker_pool_free(env->pool);
    for (size_t i = 0; i < env->count; i++)
        episode_free(env->episodes[i]);
    episode_free(env->spare);
    memory_free(env->episodes);
    board_source_close(&env->source);
}

// ---- All games at once

typedef struct {
    Env *env;
    const int64_t *actions;
    void *const *arrays;
    // Of the games that have failed, the lowest gives the error, whichever thread was faster.
    Lock lock;
    size_t failed_game;
    hp_error error;
} EnvJob;

static void record_failure(EnvJob *job, size_t game, const hp_error *error) {
    lock_take(&job->lock);
    if (job->error.code == HP_OK || game < job->failed_game) {
        job->failed_game = game;
        job->error = *error;
    }
    lock_release(&job->lock);
}

static bool run_job(EnvJob *job, RangeWork *work, hp_error *error) {
    job->lock = (Lock)LOCK_INITIALIZER;
    worker_pool_run(job->env->pool, job->env->count, work, job);
    if (error && job->error.code != HP_OK)
        *error = job->error;
    return job->error.code == HP_OK;
}

static void deal_games(void *context, size_t first, size_t end) {
    EnvJob *job = context;
    hp_error error;
    for (size_t i = first; i < end; i++)
        if (!episode_deal(job->env->episodes[i], &job->env->source, &error))
            record_failure(job, i, &error);
}

bool env_reset(Env *env, const uint64_t *seeds, size_t seed_count, hp_error *error) {
    if (seed_count != 1 && seed_count != env->count)
        return fail_input(error, 0, "expected 1 seed or %zu seeds, and got %zu", env->count,
                          seed_count);
    for (size_t i = 0; i < env->count; i++)
        env->episodes[i]->order =
            seed_count == 1 ? (DealOrder){seeds[0], i, env->count} : (DealOrder){seeds[i], 0, 1};
    return run_job(&(EnvJob){.env = env}, deal_games, error);
}

static bool fail_no_board(hp_error *error) {
    return fail_input(error, 0, "a game has no board yet; expected a reset first");
}

static bool step_game(const EnvJob *job, size_t index, hp_error *error) {
    Episode *episode = job->env->episodes[index];
    if (!episode_has_board(episode))
        return fail_no_board(error);
    if (!job->actions)
        return true;
    return episode_has_ended(episode)
               ? episode_deal(episode, &job->env->source, error)
               : episode_act(episode, (int32_t)job->actions[index]) || fail_memory(error, NULL);
}

// Starts to load the games that come `distance` and twice that far after this one. Those from `end`
// on may be changing in another thread.
static void prefetch_after(const Env *env, size_t index, size_t end, size_t distance,
                           bool wants_position) {
    if (index + 2 * distance >= end)
        return;
    episode_prefetch(env->episodes[index + 2 * distance]);
    episode_prefetch_mask(env->episodes[index + distance]);
    if (wants_position)
        episode_prefetch_position(env->episodes[index + distance]);
}

static void step_games(void *context, size_t first, size_t end) {
    EnvJob *job = context;
    hp_error error;
    for (size_t i = first; i < end; i++) {
        prefetch_after(job->env, i, end, 1, true);
        if (step_game(job, i, &error))
            array_list_write(&job->env->arrays, job->env->episodes[i], i, job->arrays);
        else
            record_failure(job, i, &error);
    }
}

bool env_step(Env *env, const int64_t *actions, void *const *arrays, hp_error *error) {
    const int32_t action_count = env->source.form.action_count;
    for (size_t i = 0; actions && i < env->count; i++)
        if ((actions[i] < 0 || actions[i] >= action_count) && !episode_has_ended(env->episodes[i]))
            return fail_input(error, 0, "game %zu has no action %" PRId64 "; expected 0 to %d", i,
                              actions[i], action_count - 1);
    return run_job(&(EnvJob){.env = env, .actions = actions, .arrays = arrays}, step_games, error);
}

typedef struct {
    const Env *env;
    const double *fractions;
    int64_t *actions;
} ChoiceJob;

static void choose_actions(void *context, size_t first, size_t end) {
    const ChoiceJob *job = context;
    for (size_t i = first; i < end; i++) {
        prefetch_after(job->env, i, end, 2, false);
        job->actions[i] = episode_choose(job->env->episodes[i], job->fractions[i]);
    }
}

bool env_choose(Env *env, const double *fractions, int64_t *actions, hp_error *error) {
    for (size_t i = 0; i < env->count; i++)
        if (!(fractions[i] >= 0 && fractions[i] < 1))
            return fail_input(error, 0, "fraction %zu is %g; expected at least 0, and below 1", i,
                              fractions[i]);
    worker_pool_run(env->pool, env->count, choose_actions, &(ChoiceJob){env, fractions, actions});
    return true;
}

// ---- One game

static bool check_index(const Env *env, size_t index, hp_error *error) {
    return index < env->count ||
           fail_input(error, 0, "there is no game %zu; expected 0 to %zu", index, env->count - 1);
}

Episode *env_episode(const Env *env, size_t index, hp_error *error) {
    return check_index(env, index, error) &&
                   (episode_has_board(env->episodes[index]) || fail_no_board(error))
               ? env->episodes[index]
               : NULL;
}

static void take_spare(Env *env, size_t index) {
    Episode *old = env->episodes[index];
    env->episodes[index] = env->spare;
    env->spare = old;
}

// Without a reset, the boards after this one are those of the seed 0.
bool env_start(Env *env, size_t index, Span puzzle, hp_error *error) {
    Episode *episode = env->spare;
    if (!check_index(env, index, error) ||
        !dealt_board_read(&episode->board, &env->source.form, puzzle, false, error))
        return false;
    DealOrder *order = &episode->order;
    *order = env->episodes[index]->order;
    if (order->stride == 0)
        *order = (DealOrder){0, index, env->count};
    if (env->source.has_fresh_refills) {
        if (!dealt_board_renew_refill(&episode->board, order->seed, order->next, error))
            return false;
        order->next += order->stride;
    }
    if (!episode_start(episode, error))
        return false;
    if (episode_has_ended(episode))
        return fail_input(error, 0,
                          "the puzzle has no legal move, or its goal is met at the start");
    take_spare(env, index);
    return true;
}

bool env_restore(Env *env, size_t index, Span state, hp_error *error) {
    if (!check_index(env, index, error) || !episode_restore(env->spare, state, error))
        return false;
    take_spare(env, index);
    return true;
}
