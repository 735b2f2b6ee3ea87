#include "game/game.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "game/level/read_features.h"

bool read_move_limit(const Keys *keys, int32_t *limit, hp_error *error) {
    int64_t moves = NO_MOVE_LIMIT;
    const bool read = keys_read_number(keys, "moves", 0, INT64_MAX, &moves, error);
    *limit = (int32_t)min_i64(moves, NO_MOVE_LIMIT);
    return read;
}

// Returns the row of the game's table of keys, or NULL if the game has no such key.
static const hp_key_info *find_key_info(const Game *game, const char *name) {
    for (size_t i = 0; i < game->key_count; i++)
        if (strcmp(game->keys[i].name, name) == 0)
            return &game->keys[i];
    return NULL;
}

static bool read_goal(Setup *setup, const Keys *keys, Grid *grid, hp_error *error) {
    const hp_key_info *info = find_key_info(setup->game, "goal");
    assert(info ? setup->rules->facts != NULL : setup->rules->is_won != NULL);
    if (!info)
        return true;
    setup->has_score = goals_have_score(info->values);
    if (!goal_read(&setup->goal, keys, info->values, setup->game->features, grid, error))
        return false;
    // Only a penalty at the end of the game can make a score negative.
    return setup->goal.target >= 0 || setup->rules->end_points ||
           fail_choice(error, keys_find(keys, "goal"), info->values);
}

static bool read_features(const Game *game, Grid *grid, hp_error *error) {
    if (game->features != 0 && !grid_read_features(grid, game->features, error))
        return false;
    for (size_t i = 0; grid->features && i < grid_area(grid); i++)
        grid->feature_set |=
            FEATURE_BIT(grid->features[i].piece) | FEATURE_BIT(grid->features[i].cover);
    return true;
}

static bool read_shared_keys(Setup *setup, const Keys *keys, Grid *grid, hp_error *error) {
    assert(!find_key_info(setup->game, "moves") || setup->rules->facts);
    assert(!find_key_info(setup->game, "refill") || setup->rules->refill_stream);
    if (!read_move_limit(keys, &setup->move_limit, error) ||
        !refill_read(&setup->refill, keys, grid, error) || !read_goal(setup, keys, grid, error))
        return false;
    setup->thresholds = goal_thresholds(&setup->goal, setup->move_limit);
    return true;
}

Setup *setup_read(const Game *game, PuzzleSpec *spec, hp_error *error) {
    const Keys *keys = &spec->keys;
    Grid *grid = &spec->grid;
    const Rules *rules = game->rules;
    assert(rules->setup_size >= sizeof(Setup));
    Setup *setup = memory_alloc(grid->memory, 1, rules->setup_size);
    if (!setup) {
        fail_memory(error, grid->memory);
        return NULL;
    }
    *setup = (Setup){
        .game = game, .rules = rules, .grid = grid, .line = spec->line, .goal.cell = NO_CELL};
    if (!read_features(game, grid, error) || !read_shared_keys(setup, keys, grid, error) ||
        !rules->read(setup, keys, grid, error)) {
        setup_free(setup);
        return NULL;
    }
    assert(setup->position_size > 0 && "Rules.read sets the size of a position");
    return setup;
}

void setup_free(Setup *setup) {
    if (!setup)
        return;
    refill_free(&setup->refill);
    goal_free(&setup->goal);
    memory_free(setup->arrays);
    memory_free(setup);
}

const CommandDefaults *game_command_defaults(const Game *game, const char *command) {
    for (const CommandDefaults *entry = game->command_defaults; command && entry && entry->name;
         entry++)
        if (span_is(span_of(entry->name), command))
            return entry;
    return NULL;
}

bool setup_check_playable(const Setup *setup, hp_error *error) {
    const char *reason = setup->rules->why_unplayable ? setup->rules->why_unplayable(setup) : NULL;
    return !reason || fail_input(error, setup->line, "%s", reason);
}
