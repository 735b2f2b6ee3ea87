#include "puzzle/generate.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "format/layout/guess_layout.h"
#include "format/spec_read.h"
#include "games/registry.h"
#include "puzzle/series.h"
#include "solve/solve.h"

bool is_generated_name(const Game *game, Span name) {
    return span_is(span_take_until(&name, '-'), game->name) && span_contains(name, '-') &&
           span_is_made_of(name, "0123456789-");
}

// Gives the spec the game, a name, the user's keys, and those that the game's alias implies.
static bool set_keys(PuzzleSpec *spec, const Game *game, const GenerateRequest *request,
                     hp_error *error) {
    if (!keys_printf(&spec->keys, error, "game", "%s", game->name) ||
        !keys_printf(&spec->keys, error, "name", "%s-%" PRIu64 "-%" PRIu64, game->name,
                     request->seed, request->series ? request->series->number : request->index + 1))
        return false;
    for (size_t i = 0; i < request->setting_count; i++) {
        const hp_setting setting = request->settings[i];
        if (strcmp(setting.key, "game") == 0 && game_named(span_of(setting.value), 0, NULL) != game)
            return fail_input(error, 0, "the key 'game' names another game than %s", game->name);
        if (!spec_set(spec, span_of(setting.key), span_of(setting.value), 0, error))
            return false;
    }
    if (request->shape_name &&
        !keys_set(&spec->keys, span_of("shape"), span_of(request->shape_name), 0, error))
        return false;
    const NamedDefaults *alias = game_alias(game, span_of(request->game));
    return !alias || keys_set_defaults(&spec->keys, alias->defaults, error);
}

// `shape` is NULL unless the request has one.
static bool choose_params(const Game *game, const Keys *keys, const GenerateRequest *request,
                          const Grid *shape, GenerateParams *params, hp_error *error) {
    const Key *size = keys_find(keys, "size");
    const int32_t colours = request->colours;
    *params = game->generator.defaults;
    assert(params->size.width > 0 && params->size.height > 0 && "a game has a default size");
    if (colours > 0 && params->colours == 0)
        return fail_input(error, 0, "%s has no colours", game->name);
    if ((shape || request->shape_name) && !game->generator.takes_shape)
        return fail_input(error, 0, "%s does not take the option 'shape'", game->name);
    if (shape && size)
        return fail_input(error, 0, "the option 'shape' sets the size, so the key 'size' cannot");
    if (colours > 0)
        params->colours = colours;
    if (request->shape_name)
        params->size = game->generator.shape_size;
    if (shape)
        params->size = (Size){shape->width, shape->height};
    params->shape = shape;
    params->index = request->index;
    params->used = request->series ? &request->series->used : NULL;
    return !size || size_parse(span_of(size->value), &params->size) ||
           fail_key(error, size, SIZE_EXPECTED);
}

static bool call_generator(Puzzle *puzzle, const Game *game, const GenerateParams *params,
                           Random random, hp_error *error) {
    Memory *memory = puzzle->spec.grid.memory;
    MoveList win = {.memory = memory};
    hp_verdict verdict = {.goal_met = true};
    const bool made =
        grid_resize(&puzzle->spec.grid, params->size.width, params->size.height, error) &&
        game->generator.generate(&puzzle->spec, params, &random, &win, error) &&
        puzzle_open(puzzle, game, error) &&
        (win.count == 0 || verify_moves(puzzle->setup, &win, memory, &verdict, error));
    moves_free(&win);
    return made && (verdict.goal_met ||
                    fail(error, HP_INTERNAL, "the generator's own win fails: %s", verdict.reason));
}

static bool read_shape(PuzzleSpec *shape, const hp_cursor *text, hp_error *error) {
    Lines lines = {{text->text, text->length}, text->line};
    return spec_read_keys(shape, &lines, NULL, 0, error) &&
           spec_read_board(shape, lines, &(BoardSyntax){.needs_margins = true}, error);
}

bool puzzle_generate(Puzzle *puzzle, const GenerateRequest *request, hp_error *error) {
    const Game *game = game_named(span_of(request->game), 0, error);
    PuzzleSpec shape = spec_new(NULL);
    GenerateParams params;
    const bool made =
        game && (!request->shape || read_shape(&shape, request->shape, error)) &&
        set_keys(&puzzle->spec, game, request, error) &&
        choose_params(game, &puzzle->spec.keys, request, request->shape ? &shape.grid : NULL,
                      &params, error) &&
        call_generator(puzzle, game, &params, random_stream(request->seed, request->index), error);
    spec_free(&shape);
    return made;
}
