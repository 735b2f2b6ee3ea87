// The learning environment. Each of its games is followed by a position that plays the same moves.
#include "base/random.h"
#include "support/support.h"

enum { GAMES = 3, WIDTH = 6, HEIGHT = 5, CELLS = WIDTH * HEIGHT, STEPS = 120 };
enum { SIDEWAYS_PAIRS = (WIDTH - 1) * HEIGHT, PAIRS = SIDEWAYS_PAIRS + WIDTH * (HEIGHT - 1) };

typedef struct {
    const char *game;
    int32_t actions;
    int move_limit; // It is 0 if there is no limit.
    hp_setting key;
} Variant;

static const Variant VARIANTS[] = {
    {"samegame", CELLS, 0, {"scoring", "standard"}},
    {"samegame", CELLS, 3, {"moves", "3"}},
    {"match3", PAIRS, 7, {"moves", "7"}},        // The bitboard plays this one.
    {"match3", PAIRS, 20, {"refill-seed", "5"}}, // The referee plays this one.
};

typedef struct {
    int8_t boards[GAMES * CELLS];
    bool masks[GAMES * PAIRS];
    bool terminated[GAMES], truncated[GAMES], illegal[GAMES];
} Observation;

typedef struct {
    const Variant *variant;
    hp_setting settings[2];
    hp_generate_request request;
    hp_env *env;
    Observation seen;
    double rewards[GAMES];
} Env;

static void env_open(Env *env, const Variant *variant) {
    *env = (Env){.variant = variant, .settings = {{"size", "6x5"}, variant->key}};
    env->request = (hp_generate_request){
        .game = variant->game, .settings = env->settings, .setting_count = 2, .colours = 4};
    env->env = hp_env_new(&env->request, GAMES, NULL);
    require(env->env);
}

static void env_reset(Env *env, uint64_t seed) {
    Observation *seen = &env->seen;
    const hp_env_arrays arrays = {seen->boards,     seen->masks,     env->rewards,
                                  seen->terminated, seen->truncated, seen->illegal};
    env->request.seed = seed;
    require(hp_env_reset(env->env, seed, &arrays, NULL));
}

static const bool *mask_of(const Env *env, size_t game) {
    return env->seen.masks + game * (size_t)env->variant->actions;
}

// Takes a random legal action in each game, and checks how hp_env_choose picks it.
static void step_at_random(Env *env, Random *random, int64_t actions[GAMES]) {
    double fractions[GAMES];
    for (size_t game = 0; game < GAMES; game++)
        fractions[game] = (double)(random_next(random) % 1024) / 1024;
    hp_env_choose(env->env, fractions, actions);
    for (size_t game = 0; game < GAMES; game++) {
        int32_t legal[PAIRS] = {0};
        int count = 0;
        for (int32_t action = 0; action < env->variant->actions; action++)
            if (mask_of(env, game)[action])
                legal[count++] = action;
        assert_int_equal(actions[game], legal[(int)(fractions[game] * count)]);
    }
    require(hp_env_step(env->env, actions, NULL));
}

// One game of the environment, as the referee sees it.
typedef struct {
    hp_puzzle *puzzle;
    hp_position *position;
    uint64_t next_board;
    int moves;
    double total_reward;
    bool has_ended;
} Episode;

// Actions count cells from the top row, but moves count rows from the bottom.
static bool apply_action(const Env *env, const hp_puzzle *puzzle, hp_position *position,
                         int action) {
    const bool is_sideways = env->variant->actions == PAIRS && action < SIDEWAYS_PAIRS;
    const int number =
        env->variant->actions == PAIRS && !is_sideways ? action - SIDEWAYS_PAIRS : action;
    const int x = number % (WIDTH - is_sideways);
    const int y = HEIGHT - 1 - number / (WIDTH - is_sideways);
    char text[60];
    if (env->variant->actions == PAIRS)
        snprintf(text, sizeof text, "%d,%d-%d,%d", x, y, x + is_sideways, y - !is_sideways);
    else
        snprintf(text, sizeof text, "%d,%d", x, y);
    hp_moves *move = hp_moves_read(puzzle, text, strlen(text), NULL);
    require(move);
    const bool is_legal = hp_position_apply(position, move, 0, NULL);
    hp_moves_free(move);
    return is_legal;
}

static void assert_board_and_mask(const Env *env, size_t game, const Episode *episode) {
    int32_t cells[CELLS];
    require(hp_position_cells(episode->position, cells, NULL));
    for (size_t cell = 0; cell < CELLS; cell++)
        assert_int_equal(env->seen.boards[game * CELLS + cell], cells[cell]);
    for (int action = 0; action < env->variant->actions; action++) {
        hp_position *copy = hp_position_copy(episode->position, NULL);
        assert_int_equal(mask_of(env, game)[action],
                         apply_action(env, episode->puzzle, copy, action));
        hp_position_free(copy);
    }
}

static void episode_close(Episode *episode) {
    hp_position_free(episode->position);
    hp_puzzle_free(episode->puzzle);
}

static void episode_start(const Env *env, size_t game, Episode *episode) {
    hp_generate_request request = env->request;
    request.index = episode->next_board;
    episode_close(episode);
    *episode =
        (Episode){.puzzle = hp_generate(&request, NULL), .next_board = request.index + GAMES};
    require(episode->puzzle);
    episode->position = hp_position_new(episode->puzzle, NULL);
    char *expected = hp_puzzle_write(episode->puzzle, NULL);
    char *text = hp_env_puzzle(env->env, game, NULL);
    assert_string_equal(text, expected);
    hp_free(text);
    hp_free(expected);
}

static void episode_follow(const Env *env, size_t game, Episode *episode, int action) {
    const Observation *seen = &env->seen;
    assert_false(seen->illegal[game]);
    if (episode->has_ended) {
        assert_true(env->rewards[game] == 0 && !seen->terminated[game] && !seen->truncated[game]);
        episode_start(env, game, episode);
        return;
    }
    assert_true(apply_action(env, episode->puzzle, episode->position, action));
    episode->moves++;
    episode->total_reward += env->rewards[game];
    hp_verdict verdict;
    hp_position_verdict(episode->position, &verdict);
    episode->has_ended = verdict.finished;
    assert_int_equal(seen->terminated[game] + seen->truncated[game], verdict.finished);
    assert_true(!seen->truncated[game] || episode->moves == env->variant->move_limit);
    if (verdict.finished)
        assert_int_equal((int64_t)episode->total_reward, verdict.score);
}

TEST(boards_masks_rewards_and_restarts_agree_with_the_referee) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        Env env;
        env_open(&env, &VARIANTS[i]);
        env_reset(&env, 11);
        Episode episodes[GAMES];
        for (size_t game = 0; game < GAMES; game++) {
            episodes[game] = (Episode){.next_board = game};
            episode_start(&env, game, &episodes[game]);
        }
        Random random = random_stream(1, i);
        for (int step = 0; step < STEPS; step++) {
            int64_t actions[GAMES];
            for (size_t game = 0; game < GAMES; game++)
                assert_board_and_mask(&env, game, &episodes[game]);
            step_at_random(&env, &random, actions);
            for (size_t game = 0; game < GAMES; game++)
                episode_follow(&env, game, &episodes[game], (int)actions[game]);
        }
        for (size_t game = 0; game < GAMES; game++) {
            assert_true(episodes[game].next_board / GAMES > 3);
            episode_close(&episodes[game]);
        }
        hp_env_free(env.env);
    }
}

TEST(an_illegal_action_is_flagged_and_changes_nothing) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        Env env;
        env_open(&env, &VARIANTS[i]);
        env_reset(&env, 11);
        Observation expected = env.seen;
        int64_t actions[GAMES];
        for (size_t game = 0; game < GAMES; game++) {
            const bool *mask = mask_of(&env, game);
            const bool *illegal = memchr(mask, false, (size_t)VARIANTS[i].actions);
            require(illegal);
            actions[game] = illegal - mask;
            expected.illegal[game] = true;
        }
        // An illegal action does not count towards the move limit.
        for (int step = 0; step <= VARIANTS[i].move_limit; step++) {
            require(hp_env_step(env.env, actions, NULL));
            assert_memory_equal(&env.seen, &expected, sizeof expected);
            for (size_t game = 0; game < GAMES; game++)
                assert_true(env.rewards[game] == 0);
        }
        hp_env_free(env.env);
    }
}

TEST(an_action_out_of_range_is_refused_before_any_game_moves) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        Env env;
        env_open(&env, &VARIANTS[i]);
        int32_t shape[3];
        hp_env_shape(env.env, &shape[0], &shape[1], &shape[2]);
        assert_true(shape[0] == WIDTH && shape[1] == HEIGHT && shape[2] == VARIANTS[i].actions);
        env_reset(&env, 11);
        const Observation before = env.seen;
        int64_t actions[GAMES];
        hp_env_choose(env.env, (double[GAMES]){0}, actions);
        for (int is_high = 0; is_high <= 1; is_high++) {
            hp_error error = {0};
            actions[GAMES - 1] = is_high ? VARIANTS[i].actions : -1;
            assert_false(hp_env_step(env.env, actions, &error));
            assert_int_equal(error.code, HP_BAD_INPUT);
            assert_memory_equal(&env.seen, &before, sizeof before);
        }
        hp_env_free(env.env);
    }
}

// Returns a hash of everything that the environment shows after a reset with this seed.
static uint64_t hash_of_episodes(Env *env, uint64_t seed) {
    env_reset(env, seed);
    Random random = random_stream(1, 0);
    uint64_t hash = 0;
    for (int step = 0; step < STEPS; step++) {
        step_at_random(env, &random, (int64_t[GAMES]){0});
        for (size_t i = 0; i < sizeof env->seen; i++)
            hash = hash * 31 + ((const uint8_t *)&env->seen)[i];
        for (size_t game = 0; game < GAMES; game++)
            hash = hash * 31 + (uint64_t)(int64_t)env->rewards[game];
    }
    return hash;
}

TEST(the_same_seed_gives_the_same_episodes) {
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        Env used;
        Env fresh;
        env_open(&used, &VARIANTS[i]);
        env_open(&fresh, &VARIANTS[i]);
        const uint64_t hash = hash_of_episodes(&fresh, 5);
        assert_int_not_equal(hash_of_episodes(&used, 6), hash);
        assert_int_equal(hash_of_episodes(&used, 5), hash);
        hp_env_free(used.env);
        hp_env_free(fresh.env);
    }
}

TEST(calls_that_have_no_game_to_act_on_are_refused) {
    hp_error errors[4] = {0};
    Env env;
    env_open(&env, &VARIANTS[0]);
    assert_false(hp_env_step(env.env, (int64_t[GAMES]){0}, &errors[0]));
    assert_null(hp_env_puzzle(env.env, 0, &errors[1]));
    env_reset(&env, 0);
    assert_null(hp_env_puzzle(env.env, GAMES, &errors[2]));
    hp_env_free(env.env);
    assert_null(hp_env_new(&(hp_generate_request){.game = "dots"}, GAMES, &errors[3]));
    hp_env_free(NULL);
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        assert_int_equal(errors[i].code, HP_BAD_INPUT);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(boards_masks_rewards_and_restarts_agree_with_the_referee),
                     cmocka_unit_test(an_illegal_action_is_flagged_and_changes_nothing),
                     cmocka_unit_test(an_action_out_of_range_is_refused_before_any_game_moves),
                     cmocka_unit_test(the_same_seed_gives_the_same_episodes),
                     cmocka_unit_test(calls_that_have_no_game_to_act_on_are_refused));
}
