// Generating puzzles.
#include <inttypes.h>
#include <string.h>

#include "api/handles.h"
#include "games/registry.h"

static bool generate(Puzzle *puzzle, const hp_generate_request *wish, const Grid *shape,
                     hp_error *error) {
    Keys *keys = &puzzle->spec.keys;
    const Game *game = game_named(span_of(wish->game), 0, error);
    if (!game || !keys_printf(keys, error, "game", "%s", game->name) ||
        !keys_printf(keys, error, "name", "%s-%" PRIu64 "-%" PRIu64, game->name, wish->seed,
                     wish->index + 1))
        return false;
    for (const hp_setting *setting = wish->settings;
         setting && setting < wish->settings + wish->setting_count; setting++) {
        if (strcmp(setting->key, "game") == 0 &&
            game_named(span_of(setting->value), 0, NULL) != game)
            return fail_input(error, 0, "--game names another game than %s", game->name);
        if (!spec_set(&puzzle->spec, span_of(setting->key), span_of(setting->value), 0, error))
            return false;
    }
    const Alias *alias = game_alias(game, span_of(wish->game));
    if (alias && !keys_set_defaults(keys, alias->defaults, error))
        return false;
    GenerateParams recipe = game->solver.defaults;
    if (wish->colours > 0 && recipe.colours == 0)
        return fail_input(error, 0, "%s has no colours", game->name);
    if (shape && (!game->solver.takes_shape || keys_find(keys, "size")))
        return fail_input(error, 0,
                          game->solver.takes_shape ? "--shape sets the size, so --size cannot"
                                                   : "this game takes no --shape");
    recipe.shape = shape;
    recipe.size = shape ? (Size){shape->width, shape->height} : recipe.size;
    recipe.colours = wish->colours > 0 ? wish->colours : recipe.colours;
    const Key *size = keys_find(keys, "size");
    if (size && !size_parse(span_of(size->value), &recipe.size))
        return fail_key(error, size, SIZE_EXPECTED);
    return puzzle_generate(puzzle, game, recipe, wish->seed, wish->index, error);
}

hp_puzzle *hp_generate(const hp_generate_request *recipe, hp_error *error) {
    hp_puzzle *handle = puzzle_handle_new(0, error);
    PuzzleSpec shape = spec_new(NULL);
    Lines rows = recipe->shape ? lines_at(*recipe->shape) : (Lines){0};
    const bool made =
        handle &&
        (!recipe->shape ||
         (spec_read_keys(&shape, &rows, NULL, 0, error) &&
          spec_read_board(&shape, rows, (BoardOptions){.needs_margins = true}, error))) &&
        generate(&handle->puzzle, recipe, recipe->shape ? &shape.grid : NULL, error);
    spec_free(&shape);
    return puzzle_handle_keep_if(handle, made);
}
