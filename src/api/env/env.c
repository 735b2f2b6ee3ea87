// The calls of hardplay/env.h. The work is done in the layer env.
#include "env/env.h"

#include <string.h>

#include "api/generate.h"
#include "api/handles.h"
#include "env/lines.h"
#include "env/state.h"
#include "print/print.h"
#include "render/still/still.h"

struct hp_env {
    GenerateCall call; // The source borrows from it.
    Env env;
};

// ---- Making an environment

#define ENV_OPTIONS "threads, ends-at-goal, fresh-refills"

// Opens the environment if its source is ready, and otherwise frees it.
static hp_env *open_or_free(hp_env *handle, bool has_source, size_t game_count, hp_error *error) {
    bool ends_at_goal = false;
    size_t threads = 0;
    if (has_source &&
        read_switch(&handle->call.options.own, "ends-at-goal", &ends_at_goal, error) &&
        read_switch(&handle->call.options.own, "fresh-refills",
                    &handle->env.source.has_fresh_refills, error) &&
        read_size_option(&handle->call.options.own, "threads", 1, &threads, error) &&
        env_open(&handle->env, game_count, ends_at_goal, (unsigned)threads, error))
        return handle;
    hp_env_free(handle);
    return NULL;
}

hp_env *hp_env_new(const char *game, size_t game_count, const hp_setting *options,
                   size_t option_count, hp_error *error) {
    hp_env *handle = new_result(sizeof *handle, error);
    const bool has_source =
        handle &&
        read_generate_call(game, options, option_count, BOARD_OPTIONS ", " ENV_OPTIONS,
                           &handle->call, error) &&
        board_source_generate(&handle->env.source, &handle->call.request,
                              &handle->call.options.others, error);
    return open_or_free(handle, has_source, game_count, error);
}

static bool add_puzzles(BoardSource *source, const hp_puzzle *const *puzzles, size_t count,
                        hp_error *error) {
    hp_error failure;
    for (size_t i = 0; i < count; i++)
        if (!board_source_add(source, &puzzles[i]->puzzle, &failure))
            return fail(error, failure.code, "puzzle %zu, %s: %s", i + 1,
                        hp_puzzle_name(puzzles[i]), failure.message);
    return count > 0 || fail_input(error, 0, "the list of puzzles is empty");
}

hp_env *hp_env_new_with_puzzles(const hp_puzzle *const *puzzles, size_t puzzle_count,
                                size_t game_count, const hp_setting *options, size_t option_count,
                                hp_error *error) {
    hp_env *handle = new_result(sizeof *handle, error);
    const bool has_source =
        handle &&
        read_call_options(options, option_count, ENV_OPTIONS, &handle->call.options.own, error) &&
        add_puzzles(&handle->env.source, puzzles, puzzle_count, error);
    return open_or_free(handle, has_source, game_count, error);
}

void hp_env_free(hp_env *env) {
    if (!env)
        return;
    env_close(&env->env);
    sorted_options_free(&env->call.options);
    memory_free(env);
}

// ---- All games at once

const hp_env_array *hp_env_array_at(const hp_env *env, size_t index) {
    return index < env->env.arrays.count ? &env->env.arrays.shown[index] : NULL;
}

bool hp_env_observe(hp_env *env, void *const *arrays, hp_error *error) {
    return env_step(&env->env, NULL, arrays, error);
}

bool hp_env_reset(hp_env *env, const uint64_t *seeds, size_t seed_count, hp_error *error) {
    return env_reset(&env->env, seeds, seed_count, error);
}

bool hp_env_step(hp_env *env, const int64_t *actions, void *const *arrays, hp_error *error) {
    return env_step(&env->env, actions, arrays, error);
}

bool hp_env_choose(hp_env *env, const double *fractions, int64_t *actions, hp_error *error) {
    return env_choose(&env->env, fractions, actions, error);
}

// ---- The state of one game

bool hp_env_start(hp_env *env, size_t index, const hp_puzzle *puzzle, hp_error *error) {
    char *text = hp_puzzle_write(puzzle, error);
    const bool is_started = text && env_start(&env->env, index, span_of(text), error);
    memory_free(text);
    return is_started;
}

char *hp_env_save(hp_env *env, size_t index, hp_error *error) {
    Episode *episode = env_episode(&env->env, index, error);
    Text state = {0};
    return episode && episode_save(episode, &env->env.source, &state, error)
               ? take_text(&state, error)
               : NULL;
}

bool hp_env_restore(hp_env *env, size_t index, const char *state, hp_error *error) {
    return env_restore(&env->env, index, span_of(state), error);
}

bool hp_env_reseed(hp_env *env, size_t index, uint64_t seed, hp_error *error) {
    Episode *episode = env_episode(&env->env, index, error);
    // Dropping two bits keeps the flipped seed above INT64_MIN, which a state could not hold.
    return episode && (episode_reseed(episode, random_stream(seed, index).state >> 2) ||
                       fail_memory(error, NULL));
}

hp_puzzle *hp_env_puzzle(hp_env *env, size_t index, hp_error *error) {
    Episode *episode = env_episode(&env->env, index, error);
    const Text *text = episode ? dealt_board_text(&episode->board, &env->env.source, error) : NULL;
    return text ? hp_puzzle_read(text->bytes, text->length, error) : NULL;
}

// ---- Lines

// A game that has been played again on the referee, and its moves.
typedef struct {
    Episode *episode; // It is NULL after an error.
    hp_moves *moves;
} EnvReplay;

static EnvReplay replay_game(hp_env *env, size_t index, hp_error *error) {
    Episode *episode = env_episode(&env->env, index, error);
    hp_moves *moves = episode ? moves_handle_new(env->env.source.form.game, error) : NULL;
    return (EnvReplay){
        moves ? episode_replay(episode, &env->env.source, &moves->list, error) : NULL, moves};
}

// Frees the replay, and returns its moves if they are to be kept.
static hp_moves *end_replay(EnvReplay replay, bool keeps_moves) {
    episode_free(replay.episode);
    if (keeps_moves)
        return replay.moves;
    hp_moves_free(replay.moves);
    return NULL;
}

hp_moves *hp_env_history(hp_env *env, size_t index, hp_error *error) {
    const EnvReplay replay = replay_game(env, index, error);
    return end_replay(replay, replay.episode != NULL);
}

int64_t *hp_env_to_actions(hp_env *env, size_t index, const hp_moves *moves, size_t *action_count,
                           hp_error *error) {
    const Game *game = env->env.source.form.game;
    if (moves && moves->rules != game->rules) {
        fail_input(error, 0, "these are not moves of %s", game->name);
        return NULL;
    }
    const EnvReplay replay = replay_game(env, index, error);
    int64_t *actions =
        replay.episode ? replay_list_actions(replay.episode, moves ? &moves->list : &(MoveList){0},
                                             action_count, error)
                       : NULL;
    end_replay(replay, false);
    return actions;
}

hp_moves *hp_env_to_moves(hp_env *env, size_t index, const int64_t *actions, size_t action_count,
                          hp_error *error) {
    const EnvReplay replay = replay_game(env, index, error);
    if (replay.episode)
        moves_truncate(&replay.moves->list, 0);
    return end_replay(replay, replay.episode && replay_take_actions(replay.episode, actions,
                                                                    action_count, error));
}

// ---- Pictures

static Still still_of(EnvReplay replay) {
    const EnvTurn *turn = &replay.episode->turn;
    return (Still){.puzzle = dealt_board_puzzle(&replay.episode->board),
                   .position = turn->position,
                   .move_count = replay.moves->list.count,
                   .begun = {turn->cells, turn->cell_count, turn->tag}};
}

char *hp_env_show(hp_env *env, size_t index, hp_error *error) {
    const EnvReplay replay = replay_game(env, index, error);
    Text text = {0};
    const bool is_written = replay.episode && still_write_text(still_of(replay), &text, error);
    end_replay(replay, false);
    return is_written ? take_text(&text, error) : NULL;
}

uint8_t *hp_env_draw(hp_env *env, size_t index, hp_error *error) {
    const ImageWriter write = print_find_writer("rgb", error);
    if (!write)
        return NULL;
    const EnvReplay replay = replay_game(env, index, error);
    const PixelSize size = {HP_ENV_IMAGE_WIDTH, HP_ENV_IMAGE_HEIGHT};
    DisplayList image = display_list_new();
    Text pixels = {0};
    const bool is_drawn = replay.episode && still_draw(still_of(replay), size, &image, error) &&
                          write(&image, "", &pixels, error);
    display_list_free(&image);
    end_replay(replay, false);
    if (is_drawn)
        return (uint8_t *)take_text(&pixels, error);
    text_free(&pixels);
    return NULL;
}
