#include "puzzle/puzzle.h"

#include <assert.h>

#include "game/level/read_features.h"
#include "games/registry.h"
#include "text/names.h"
#include "text/suggest.h"

Puzzle puzzle_new(Memory *memory) {
    return (Puzzle){.spec = spec_new(memory)};
}

void puzzle_free(Puzzle *puzzle) {
    setup_free(puzzle->setup);
    puzzle->setup = NULL;
    spec_free(&puzzle->spec);
}

static bool check_key(const Game *game, const Key *key, hp_error *error) {
    const Span name = span_of(key->name);
    char buffer[200];
    Text known = text_in_buffer(buffer, sizeof buffer);
    text_add(&known, "game, name, size, empty");
    for (size_t i = 0; i < game->key_count; i++) {
        if (names_match(name, span_of(game->keys[i].name)))
            return true;
        text_printf(&known, ", %s", game->keys[i].name);
    }
    return span_is_among(name, "game name size empty") ||
           fail_input(error, key->line, "%s has no key %s; %s", game->name, quote(name).text,
                      suggest_among(name, buffer).text);
}

bool puzzle_open(Puzzle *puzzle, const Game *game, hp_error *error) {
    assert(!puzzle->setup && "a puzzle is opened once");
    const Keys *keys = &puzzle->spec.keys;
    for (size_t i = 0; i < keys->count; i++)
        if (!check_key(game, &keys->items[i], error))
            return false;
    puzzle->setup = setup_read(game, &puzzle->spec, error);
    if (puzzle->setup && game->features != 0)
        note_colours_named_as_features(&puzzle->spec, game->features);
    return puzzle->setup != NULL;
}

const Game *puzzle_find_game(Puzzle *puzzle, hp_error *error) {
    Keys *keys = &puzzle->spec.keys;
    const Key *key = keys_find(keys, "game");
    if (!key) {
        fail_input(error, puzzle->spec.line,
                   "no game is named; add a line like 'game: %s', or pass the key 'game'",
                   game_at(0)->name);
        return NULL;
    }
    const Game *game = game_named(span_of(key->value), key->line, error);
    const NamedDefaults *alias = game ? game_alias(game, span_of(key->value)) : NULL;
    if (alias && (!keys_set(keys, span_of("game"), span_of(game->name), key->line, error) ||
                  !keys_set_defaults(keys, alias->defaults, error)))
        return NULL;
    return game;
}
