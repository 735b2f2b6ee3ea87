#include "env_player.h"

EnvPlayer env_player_new(const char *game, const char *keys, size_t game_count,
                         const char *threads) {
    static const size_t BYTES[] = {[HP_BOOL] = 1,  [HP_INT8] = 1,  [HP_INT16] = 2,
                                   [HP_INT32] = 4, [HP_INT64] = 8, [HP_DOUBLE] = 8};
    TestOptions options = {.items = {{"threads", threads}, {"ends-at-goal", "yes"}}, .count = 2};
    add_test_options(&options, keys);
    hp_error error;
    EnvPlayer player = {.env = hp_env_new(game, game_count, options.items, options.count, &error),
                        .game_count = game_count};
    if (!player.env || !hp_env_reset(player.env, &(uint64_t){0}, 1, &error))
        fail_test("%s, %s: %s", game, keys, error.message);
    const hp_env_array *array;
    for (size_t i = 0; (array = hp_env_array_at(player.env, i)); i++) {
        player.item_bytes[i] = BYTES[array->element];
        for (size_t axis = 0; axis < array->rank; axis++)
            player.item_bytes[i] *= array->shape[axis];
        player.arrays[i] = test_malloc(game_count * player.item_bytes[i]);
    }
    require(hp_env_observe(player.env, player.arrays, NULL));
    return player;
}

void env_player_free(EnvPlayer *player) {
    for (size_t i = 0; player->arrays[i]; i++)
        test_free(player->arrays[i]);
    hp_env_free(player->env);
}

void env_player_step(EnvPlayer *player) {
    enum { MOST_GAMES = 256 };
    double fractions[MOST_GAMES];
    int64_t actions[MOST_GAMES];
    require(player->game_count <= MOST_GAMES);
    for (size_t i = 0; i < player->game_count; i++)
        fractions[i] = random_below(&player->random, 1 << 20) / (double)(1 << 20);
    require(hp_env_choose(player->env, fractions, actions, NULL) &&
            hp_env_step(player->env, actions, player->arrays, NULL));
    for (size_t i = 0; i < player->game_count; i++)
        assert_false(*(const bool *)env_player_item(player, "illegal", i));
}

const void *env_player_item(const EnvPlayer *player, const char *name, size_t game) {
    size_t i = 0;
    while (player->arrays[i] && strcmp(hp_env_array_at(player->env, i)->name, name) != 0)
        i++;
    require(player->arrays[i]);
    return (const char *)player->arrays[i] + game * player->item_bytes[i];
}

void assert_same_arrays(const EnvPlayer *a, const EnvPlayer *b) {
    for (size_t i = 0; a->arrays[i]; i++)
        if (memcmp(a->arrays[i], b->arrays[i], a->game_count * a->item_bytes[i]) != 0)
            fail_test("the arrays '%s' differ", hp_env_array_at(a->env, i)->name);
}
