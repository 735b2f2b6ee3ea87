// Many games at once, for learning. They are played by the referee, unless the game has a quicker
// way for these boards.
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "game/env_ops.h"
#include "game/referee.h"
#include "puzzle/generate.h"
#include "unstable/env.h"

enum { MOST_DEALS = 1000 };

typedef struct {
    Puzzle puzzle; // This and the referee are used only if there is no fast path.
    Referee referee;
    uint64_t deals;
    int32_t moves_left;
    bool has_ended;
} Seat;

struct hp_env {
    hp_generate_request recipe; // points into `keys`
    Keys keys;
    hp_setting *settings;
    const EnvOps *rules;
    Puzzle sample;
    const FastEnvOps *quick; // NULL if the referee plays
    char *states;
    Size size;
    int32_t action_count, move_limit;
    hp_env_arrays arrays; // NULL before the first reset
    size_t count;
    Seat seats[];
};

static Move move_of(const hp_env *env, int32_t action, Cell cells[2]) {
    const bool is_pair = env->rules->moves_are_pairs;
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
} Masking;

static bool mark_pair(MoveVisitor *visitor, Move move) {
    const Masking *masking = (Masking *)visitor;
    const Cell from = {min_i32(move.cells[0].x, move.cells[1].x),
                       min_i32(move.cells[0].y, move.cells[1].y)};
    masking->mask[action_of_pair(masking->env->size, from, move.cells[0].x == move.cells[1].x)] =
        true;
    return true;
}

static void write_mask(const hp_env *env, const Referee *referee, bool *mask) {
    if (env->rules->moves_are_pairs) {
        referee_visit_moves(referee, &(Masking){{mark_pair}, env, mask}.visitor);
        return;
    }
    for (int32_t y = env->size.height - 1; y >= 0; y--)
        for (int32_t x = 0; x < env->size.width; x++)
            *mask++ = env->rules->is_playable(referee->setup, referee->position, (Cell){x, y});
}

static void *state_of(const hp_env *env, size_t index) {
    return env->states + index * env->quick->state_size;
}

static bool *mask_of(const hp_env *env, size_t index) {
    return env->arrays.masks + index * (size_t)env->action_count;
}

static void observe(hp_env *env, size_t index) {
    Seat *seat = &env->seats[index];
    int8_t *cell = env->arrays.boards + index * (size_t)env->size.width * (size_t)env->size.height;
    bool *mask = memset(mask_of(env, index), 0, (size_t)env->action_count);
    if (env->quick) {
        env->quick->observe(state_of(env, index), cell, mask);
    } else {
        const Setup *setup = seat->puzzle.setup;
        for (int32_t y = env->size.height - 1; y >= 0; y--)
            for (int32_t x = 0; x < env->size.width; x++)
                *cell++ = (int8_t)tile_code(
                    setup->rules->tile_at(setup, seat->referee.position, (Cell){x, y}));
        write_mask(env, &seat->referee, mask);
    }
    if (seat->moves_left == 0)
        memset(mask, 0, (size_t)env->action_count);
    seat->has_ended = !memchr(mask, true, (size_t)env->action_count);
}

static void clear_seat(Seat *seat) {
    referee_close(&seat->referee);
    puzzle_free(&seat->puzzle);
    seat->puzzle = puzzle_new(NULL);
    seat->has_ended = true;
}

static hp_generate_request latest_recipe(const hp_env *env, size_t index) {
    hp_generate_request recipe = env->recipe;
    recipe.index = index + env->count * (env->seats[index].deals - 1);
    return recipe;
}

static bool set_up(hp_env *env, size_t index, hp_error *error) {
    Seat *seat = &env->seats[index];
    const hp_generate_request recipe = latest_recipe(env, index);
    if (env->quick) {
        Random random = random_stream(recipe.seed, recipe.index);
        return env->quick->deal(env->sample.setup, recipe.colours, &random, state_of(env, index)) ||
               fail_input(error, 0, "no board with a legal move was found");
    }
    clear_seat(seat);
    return puzzle_generate(&seat->puzzle, &recipe, error) &&
           (referee_open(&seat->referee, seat->puzzle.setup, NULL) || fail_memory(error, NULL));
}

// A board on which no move can be made is passed over.
static bool deal(hp_env *env, size_t index, hp_error *error) {
    Seat *seat = &env->seats[index];
    for (int tries = 0; tries < MOST_DEALS; tries++) {
        seat->deals++;
        seat->moves_left = env->move_limit;
        if (!set_up(env, index, error))
            return false;
        observe(env, index);
        if (!seat->has_ended)
            return true;
    }
    return fail_input(error, 0, "none of %d boards has a legal move", MOST_DEALS);
}

static bool keep_recipe(hp_env *env, const hp_generate_request *recipe, hp_error *error) {
    env->settings = memory_alloc(NULL, recipe->setting_count, sizeof *env->settings);
    if (!env->settings)
        return fail_memory(error, NULL);
    for (size_t i = 0; i < recipe->setting_count; i++)
        if (!keys_set(&env->keys, span_of(recipe->settings[i].key),
                      span_of(recipe->settings[i].value), 0, error))
            return false;
    for (size_t i = 0; i < env->keys.count; i++)
        env->settings[i] = (hp_setting){env->keys.items[i].name, env->keys.items[i].value};
    env->recipe = (hp_generate_request){
        .settings = env->settings, .setting_count = env->keys.count, .colours = recipe->colours};
    return true;
}

static bool take_measure(hp_env *env, const Puzzle *sample, hp_error *error) {
    const Grid *grid = &sample->spec.grid;
    env->recipe.game = sample->game->name;
    env->rules = sample->game->env;
    env->size = (Size){grid->width, grid->height};
    env->recipe.colours =
        env->recipe.colours ? env->recipe.colours : sample->game->generator.defaults.colours;
    if (!env->rules)
        return fail_input(error, 0, "the moves of %s cannot be numbered for learning",
                          sample->game->name);
    env->action_count = env->rules->moves_are_pairs
                            ? count_sideways_pairs(env->size) + grid->width * (grid->height - 1)
                            : grid->width * grid->height;
    const FastEnvOps *quick = env->rules->fast;
    env->quick = quick && quick->supports(sample->setup, &env->keys) ? quick : NULL;
    if (env->quick && !(env->states = memory_alloc(NULL, env->count, quick->state_size)))
        return fail_memory(error, NULL);
    env->move_limit = sample->setup->move_limit;
    return grid->symbols.count <= INT8_MAX + 1 ||
           fail_input(error, 0, "too many colours; the limit for learning is %d", INT8_MAX);
}

hp_env *hp_env_new(const hp_generate_request *recipe, size_t games, hp_error *error) {
    hp_env *env = games < SIZE_MAX / 2 / sizeof(Seat)
                      ? memory_alloc(NULL, 1, sizeof *env + games * sizeof(Seat))
                      : NULL;
    if (!env) {
        fail_memory(error, NULL);
        return NULL;
    }
    env->count = games;
    env->sample = puzzle_new(NULL);
    const bool made = puzzle_generate(&env->sample, recipe, error) &&
                      keep_recipe(env, recipe, error) && take_measure(env, &env->sample, error);
    if (!made)
        hp_env_free(env);
    return made ? env : NULL;
}

void hp_env_free(hp_env *env) {
    if (!env)
        return;
    for (size_t i = 0; i < env->count; i++)
        clear_seat(&env->seats[i]);
    puzzle_free(&env->sample);
    memory_free(env->states);
    keys_free(&env->keys);
    memory_free(env->settings);
    memory_free(env);
}

void hp_env_shape(const hp_env *env, int32_t *width, int32_t *height, int32_t *actions) {
    *width = env->size.width;
    *height = env->size.height;
    *actions = env->action_count;
}

bool hp_env_reset(hp_env *env, uint64_t seed, const hp_env_arrays *arrays, hp_error *error) {
    env->arrays = *arrays;
    env->recipe.seed = seed;
    for (size_t i = 0; i < env->count; i++) {
        env->seats[i].deals = 0;
        env->seats[i].has_ended = true;
    }
    for (size_t i = 0; i < env->count; i++)
        if (!deal(env, i, error))
            return false;
    return true;
}

// The move is legal.
static int64_t play(hp_env *env, size_t index, Move move) {
    if (env->quick)
        return env->quick->play(state_of(env, index), move);
    Referee *referee = &env->seats[index].referee;
    const int64_t before = position_facts(referee->setup, referee->position).points;
    referee_apply(referee, move, NULL, NULL);
    return position_facts(referee->setup, referee->position).points - before;
}

static void act(hp_env *env, size_t index, int32_t action) {
    Seat *seat = &env->seats[index];
    const Referee *referee = &seat->referee;
    const hp_env_arrays *arrays = &env->arrays;
    if ((arrays->illegal[index] = !mask_of(env, index)[action]))
        return;
    Cell cells[2];
    int64_t reward = play(env, index, move_of(env, action, cells));
    seat->moves_left -= seat->moves_left != NO_MOVE_LIMIT;
    observe(env, index);
    if (seat->has_ended && !env->quick)
        reward += referee_outcome(referee, NULL).score -
                  position_facts(referee->setup, referee->position).points;
    arrays->rewards[index] = (double)reward;
    arrays->truncated[index] = seat->moves_left == 0;
    arrays->terminated[index] = seat->has_ended && seat->moves_left > 0;
}

bool hp_env_step(hp_env *env, const int64_t *actions, hp_error *error) {
    const hp_env_arrays *arrays = &env->arrays;
    if (!arrays->boards)
        return fail_input(error, 0, "a reset must come before the first step");
    for (size_t i = 0; i < env->count; i++)
        if (!env->seats[i].has_ended && (actions[i] < 0 || actions[i] >= env->action_count))
            return fail_input(error, 0, "action %zu is %" PRId64 "; expected 0 to %d", i,
                              actions[i], env->action_count - 1);
    for (size_t i = 0; i < env->count; i++) {
        arrays->rewards[i] = 0;
        arrays->terminated[i] = arrays->truncated[i] = arrays->illegal[i] = false;
        if (!env->seats[i].has_ended)
            act(env, i, (int32_t)actions[i]);
        else if (!deal(env, i, error))
            return false;
    }
    return true;
}

// Up to eight flags at once, as the bytes of a word.
static uint64_t flags_at(const bool *mask, int32_t first, int32_t count) {
    uint64_t flags = 0;
    if (first + 8 <= count)
        memcpy(&flags, mask + first, 8);
    else
        memcpy(&flags, mask + first, (size_t)(count - first));
    return flags;
}

static int32_t count_flags(uint64_t flags) {
    return (int32_t)(flags * 0x0101010101010101U >> 56);
}

static int32_t choose(const bool *mask, int32_t count, double fraction) {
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
            env->arrays.masks ? choose(mask_of(env, i), env->action_count, fractions[i]) : 0;
}

char *hp_env_puzzle(const hp_env *env, size_t game, hp_error *error) {
    if (game >= env->count || env->seats[game].deals == 0) {
        fail_input(error, 0, "game %zu has no board; there are %zu games, and a reset deals them",
                   game, env->count);
        return NULL;
    }
    const hp_generate_request recipe = latest_recipe(env, game);
    Puzzle puzzle = puzzle_new(NULL);
    Text text = {0};
    const bool made = puzzle_generate(&puzzle, &recipe, error);
    if (made)
        spec_write(&puzzle.spec, &text);
    puzzle_free(&puzzle);
    return made ? take_text(&text, error) : NULL;
}
