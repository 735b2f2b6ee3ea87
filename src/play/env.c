// The environment for learning of unstable/env.h. Each game is played by its referee, unless the
// game's table has a fast path that supports these boards.
#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "game/env_ops.h"
#include "game/referee.h"
#include "puzzle/generate.h"
#include "unstable/env.h"

// How many boards without a legal move are passed over before that is an error.
enum { MAX_DEALS = 1000 };

// One of the games that are played at once.
typedef struct {
    // These two are used only if there is no fast path.
    Puzzle puzzle;
    Referee referee;

    uint64_t seed;
    uint64_t deals; // How many boards this game has been dealt since the reset.
    int32_t moves_left;
    bool has_ended;
} EnvGame;

struct hp_env {
    // What to generate. The request points to the settings, and those point into the keys.
    hp_generate_request request;
    hp_setting *settings;
    Keys keys;

    Puzzle sample; // A first board, which tells the size and the rules of all the others.
    Size size;
    int32_t action_count, move_limit;
    const EnvOps *ops;
    const FastEnvOps *fast; // It is NULL if the referee plays.
    char *fast_states;      // The fast path's state of each game.

    hp_env_arrays arrays; // Its pointers are NULL before the first reset.
    bool shares_seed;     // True if the games take turns at the boards of one seed.
    size_t count;
    EnvGame games[];
};

// Returns the move that the action stands for, whose cells are stored in `cells`.
static Move move_of(const hp_env *env, int32_t action, Cell cells[2]) {
    assert(action >= 0 && action < env->action_count);
    const bool is_pair = env->ops->moves_are_pairs;
    const bool is_sideways = is_pair && action < count_sideways_pairs(env->size);
    const int32_t across = env->size.width - is_sideways;
    action -= is_pair && !is_sideways ? count_sideways_pairs(env->size) : 0;
    cells[0] = (Cell){action % across, env->size.height - 1 - action / across};
    cells[1] = (Cell){cells[0].x + is_sideways, cells[0].y - !is_sideways};
    return (Move){cells, is_pair ? 2 : 1, 0};
}

typedef struct {
    MoveVisitor visitor;
    const hp_env *env;
    bool *mask;
} PairMasker;

static bool mark_pair(MoveVisitor *visitor, Move move) {
    const PairMasker *masker = (PairMasker *)visitor;
    const Cell from = {min_i32(move.cells[0].x, move.cells[1].x),
                       min_i32(move.cells[0].y, move.cells[1].y)};
    masker->mask[action_of_pair(masker->env->size, from, move.cells[0].x == move.cells[1].x)] =
        true;
    return true;
}

// It ignores the move limit.
static void write_mask(const hp_env *env, const Referee *referee, bool *mask) {
    if (env->ops->moves_are_pairs) {
        referee->setup->rules->visit_moves(referee->setup, referee->position, referee->scratch,
                                           &(PairMasker){{mark_pair}, env, mask}.visitor);
        return;
    }
    for (int32_t y = env->size.height - 1; y >= 0; y--)
        for (int32_t x = 0; x < env->size.width; x++)
            *mask++ = env->ops->is_playable(referee->setup, referee->position, (Cell){x, y});
}

static void *fast_state_of(const hp_env *env, size_t index) {
    return env->fast_states + index * env->fast->state_size;
}

static bool *mask_of(const hp_env *env, size_t index) {
    return env->arrays.masks + index * (size_t)env->action_count;
}

// Writes the game's board and mask into the caller's arrays, and finds out whether it has ended.
// Returns true if the board has a move, whether or not the move limit allows it.
static bool observe(hp_env *env, size_t index) {
    EnvGame *game = &env->games[index];
    int8_t *cell = env->arrays.boards + index * (size_t)env->size.width * (size_t)env->size.height;
    bool *mask = memset(mask_of(env, index), 0, (size_t)env->action_count);
    if (env->fast) {
        env->fast->observe(fast_state_of(env, index), cell, mask);
    } else {
        const Setup *setup = game->puzzle.setup;
        for (int32_t y = env->size.height - 1; y >= 0; y--)
            for (int32_t x = 0; x < env->size.width; x++)
                *cell++ = (int8_t)tile_code(
                    setup->rules->tile_at(setup, game->referee.position, (Cell){x, y}));
        write_mask(env, &game->referee, mask);
    }
    const bool has_move = memchr(mask, true, (size_t)env->action_count) != NULL;
    if (game->moves_left == 0)
        memset(mask, 0, (size_t)env->action_count);
    game->has_ended = !has_move || game->moves_left == 0;
    return has_move;
}

static void close_game(EnvGame *game) {
    referee_close(&game->referee);
    puzzle_free(&game->puzzle);
    game->puzzle = puzzle_new(NULL);
    game->has_ended = true;
}

static hp_generate_request request_for_latest_deal(const hp_env *env, size_t index) {
    assert(env->games[index].deals > 0);
    hp_generate_request request = env->request;
    const uint64_t earlier_deals = env->games[index].deals - 1;
    request.seed = env->games[index].seed;
    request.index = env->shares_seed ? index + env->count * earlier_deals : earlier_deals;
    return request;
}

static bool start_latest_deal(hp_env *env, size_t index, hp_error *error) {
    EnvGame *game = &env->games[index];
    const hp_generate_request request = request_for_latest_deal(env, index);
    if (env->fast) {
        Random random = random_stream(request.seed, request.index);
        return env->fast->deal(env->sample.setup, request.colours, &random,
                               fast_state_of(env, index)) ||
               fail_input(error, 0, "no board with a legal move was found");
    }
    close_game(game);
    return puzzle_generate(&game->puzzle, &request, error) &&
           (referee_open(&game->referee, game->puzzle.setup, NULL) || fail_memory(error, NULL));
}

// Gives the game its next board. A board on which no move can be made is passed over.
static bool deal(hp_env *env, size_t index, hp_error *error) {
    EnvGame *game = &env->games[index];
    for (int tries = 0; tries < MAX_DEALS; tries++) {
        game->deals++;
        game->moves_left = env->move_limit;
        if (!start_latest_deal(env, index, error))
            return false;
        observe(env, index);
        if (!game->has_ended)
            return true;
    }
    return fail_input(error, 0, "none of %d boards has a legal move", MAX_DEALS);
}

static bool copy_request(hp_env *env, const hp_generate_request *request, hp_error *error) {
    env->settings = memory_alloc(NULL, request->setting_count, sizeof *env->settings);
    if (!env->settings)
        return fail_memory(error, NULL);
    for (size_t i = 0; i < request->setting_count; i++)
        if (!keys_set(&env->keys, span_of(request->settings[i].key),
                      span_of(request->settings[i].value), 0, error))
            return false;
    for (size_t i = 0; i < env->keys.count; i++)
        env->settings[i] = (hp_setting){env->keys.items[i].name, env->keys.items[i].value};
    env->request = (hp_generate_request){
        .settings = env->settings, .setting_count = env->keys.count, .colours = request->colours};
    return true;
}

static bool init_from_sample(hp_env *env, const Puzzle *sample, hp_error *error) {
    const Grid *grid = &sample->spec.grid;
    env->request.game = sample->setup->game->name;
    env->ops = sample->setup->game->env;
    env->size = (Size){grid->width, grid->height};
    env->request.colours = env->request.colours ? env->request.colours
                                                : sample->setup->game->generator.defaults.colours;
    if (!env->ops)
        return fail_input(error, 0, "the moves of %s cannot be numbered for learning",
                          sample->setup->game->name);
    env->action_count = env->ops->moves_are_pairs
                            ? count_sideways_pairs(env->size) + grid->width * (grid->height - 1)
                            : grid->width * grid->height;
    const FastEnvOps *fast = env->ops->fast;
    env->fast = fast && fast->supports(sample->setup, &env->keys) ? fast : NULL;
    if (env->fast && !(env->fast_states = memory_alloc(NULL, env->count, fast->state_size)))
        return fail_memory(error, NULL);
    env->move_limit = sample->setup->move_limit;
    return grid->symbols.count <= INT8_MAX + 1 ||
           fail_input(error, 0, "too many colours; the limit for learning is %d", INT8_MAX);
}

hp_env *hp_env_new(const hp_generate_request *request, size_t game_count, hp_error *error) {
    hp_env *env = game_count < SIZE_MAX / 2 / sizeof(EnvGame)
                      ? memory_alloc(NULL, 1, sizeof *env + game_count * sizeof(EnvGame))
                      : NULL;
    if (!env) {
        fail_memory(error, NULL);
        return NULL;
    }
    env->count = game_count;
    env->sample = puzzle_new(NULL);
    const bool made = puzzle_generate(&env->sample, request, error) &&
                      copy_request(env, request, error) &&
                      init_from_sample(env, &env->sample, error);
    if (!made)
        hp_env_free(env);
    return made ? env : NULL;
}

// The board is dealt again, so that the copy owns its puzzle, and then it takes the position.
static bool copy_game(hp_env *copy, const hp_env *env, size_t index, hp_error *error) {
    const EnvGame *game = &env->games[index];
    copy->games[index].seed = game->seed;
    copy->games[index].deals = game->deals;
    copy->games[index].moves_left = game->moves_left;
    if (!game->has_ended) {
        if (!start_latest_deal(copy, index, error))
            return false;
        if (env->fast)
            env->fast->copy_position(fast_state_of(copy, index), fast_state_of(env, index));
        else
            memcpy(copy->games[index].referee.position, game->referee.position,
                   game->puzzle.setup->position_size);
    }
    copy->games[index].has_ended = game->has_ended;
    return true;
}

hp_env *hp_env_copy(const hp_env *env, const hp_env_arrays *arrays, hp_error *error) {
    hp_env *copy = hp_env_new(&env->request, env->count, error);
    if (!copy || !env->arrays.boards)
        return copy;
    copy->arrays = *arrays;
    copy->shares_seed = env->shares_seed;
    for (size_t i = 0; i < env->count; i++) {
        if (!copy_game(copy, env, i, error)) {
            hp_env_free(copy);
            return NULL;
        }
    }
    return copy;
}

void hp_env_free(hp_env *env) {
    if (!env)
        return;
    for (size_t i = 0; i < env->count; i++)
        close_game(&env->games[i]);
    puzzle_free(&env->sample);
    memory_free(env->fast_states);
    keys_free(&env->keys);
    memory_free(env->settings);
    memory_free(env);
}

void hp_env_shape(const hp_env *env, int32_t *width, int32_t *height, int32_t *actions) {
    *width = env->size.width;
    *height = env->size.height;
    *actions = env->action_count;
}

// `seeds` has one seed for all games if they share it, and otherwise one for each.
static bool reset(hp_env *env, const uint64_t *seeds, bool shares_seed, const hp_env_arrays *arrays,
                  hp_error *error) {
    env->arrays = *arrays;
    env->shares_seed = shares_seed;
    for (size_t i = 0; i < env->count; i++) {
        env->games[i].seed = seeds[shares_seed ? 0 : i];
        env->games[i].deals = 0;
        env->games[i].has_ended = true;
    }
    for (size_t i = 0; i < env->count; i++)
        if (!deal(env, i, error))
            return false;
    return true;
}

bool hp_env_reset(hp_env *env, uint64_t seed, const hp_env_arrays *arrays, hp_error *error) {
    return reset(env, &seed, true, arrays, error);
}

bool hp_env_reset_each(hp_env *env, const uint64_t *seeds, const hp_env_arrays *arrays,
                       hp_error *error) {
    return reset(env, seeds, false, arrays, error);
}

// Plays a legal move, and returns its points.
static int64_t play_move(hp_env *env, size_t index, Move move) {
    if (env->fast)
        return env->fast->play(fast_state_of(env, index), move);
    Referee *referee = &env->games[index].referee;
    const int64_t before = position_facts(referee->setup, referee->position).points;
    const bool is_legal = referee_apply(referee, move, NULL, NULL);
    assert(is_legal && "the mask allows only legal moves");
    (void)is_legal;
    return position_facts(referee->setup, referee->position).points - before;
}

static void take_action(hp_env *env, size_t index, int32_t action) {
    EnvGame *game = &env->games[index];
    const Referee *referee = &game->referee;
    const hp_env_arrays *arrays = &env->arrays;
    arrays->illegal[index] = !mask_of(env, index)[action];
    if (arrays->illegal[index])
        return;
    Cell cells[2];
    int64_t reward = play_move(env, index, move_of(env, action, cells));
    game->moves_left -= game->moves_left != NO_MOVE_LIMIT;
    const bool has_move = observe(env, index);
    // The last move also earns the bonus or the penalty for the end of the game.
    if (game->has_ended && !env->fast)
        reward += referee_outcome(referee, NULL).score -
                  position_facts(referee->setup, referee->position).points;
    arrays->rewards[index] = (double)reward;
    arrays->truncated[index] = game->has_ended && has_move;
    arrays->terminated[index] = !has_move;
}

bool hp_env_step(hp_env *env, const int64_t *actions, hp_error *error) {
    const hp_env_arrays *arrays = &env->arrays;
    if (!arrays->boards)
        return fail_input(error, 0, "a reset must come before the first step");
    for (size_t i = 0; i < env->count; i++)
        if (!env->games[i].has_ended && (actions[i] < 0 || actions[i] >= env->action_count))
            return fail_input(error, 0, "action %zu is %" PRId64 "; expected 0 to %d", i,
                              actions[i], env->action_count - 1);
    for (size_t i = 0; i < env->count; i++) {
        arrays->rewards[i] = 0;
        arrays->terminated[i] = arrays->truncated[i] = arrays->illegal[i] = false;
        if (!env->games[i].has_ended)
            take_action(env, i, (int32_t)actions[i]);
        else if (!deal(env, i, error))
            return false;
    }
    return true;
}

// Returns up to eight entries of the mask, from `first` on, as the bytes of one word.
static uint64_t flags_at(const bool *mask, int32_t first, int32_t count) {
    uint64_t flags = 0;
    if (first + 8 <= count)
        memcpy(&flags, mask + first, 8);
    else
        memcpy(&flags, mask + first, (size_t)(count - first));
    return flags;
}

// Each byte is 0 or 1, so the multiplication sums them all into the top byte.
static int32_t count_flags(uint64_t flags) {
    return (int32_t)(flags * 0x0101010101010101U >> 56);
}

// Returns the legal action that lies `fraction` of the way through the mask, or 0 if there is none.
static int32_t choose_action(const bool *mask, int32_t count, double fraction) {
    int32_t legal = 0;
    for (int32_t first = 0; first < count; first += 8)
        legal += count_flags(flags_at(mask, first, count));
    int32_t skipped = (int32_t)(fraction * legal);
    for (int32_t first = 0; first < count; first += 8) {
        uint64_t flags = flags_at(mask, first, count);
        if (skipped < count_flags(flags)) {
            for (; skipped > 0; skipped--)
                flags &= flags - 1;
            return first + __builtin_ctzll(flags) / 8;
        }
        skipped -= count_flags(flags);
    }
    return 0;
}

void hp_env_choose(const hp_env *env, const double *fractions, int64_t *actions) {
    for (size_t i = 0; i < env->count; i++)
        actions[i] =
            env->arrays.masks ? choose_action(mask_of(env, i), env->action_count, fractions[i]) : 0;
}

char *hp_env_puzzle(const hp_env *env, size_t index, hp_error *error) {
    if (index >= env->count || env->games[index].deals == 0) {
        fail_input(error, 0, "game %zu has no board; there are %zu games, and a reset deals them",
                   index, env->count);
        return NULL;
    }
    const hp_generate_request request = request_for_latest_deal(env, index);
    Puzzle puzzle = puzzle_new(NULL);
    Text text = {0};
    const bool made = puzzle_generate(&puzzle, &request, error);
    if (made)
        spec_write(&puzzle.spec, &text);
    puzzle_free(&puzzle);
    return made ? take_text(&text, error) : NULL;
}
