#include "puzzle/puzzle.h"

#include "game/referee.h"
#include "games/registry.h"
#include "text/suggest.h"

Puzzle puzzle_new(Memory *memory) {
    return (Puzzle){.spec = spec_new(memory)};
}

void puzzle_free(Puzzle *puzzle) {
    memory_free(puzzle->setup);
    puzzle->setup = NULL;
    spec_free(&puzzle->spec);
}

static bool check_key(const Game *game, const Key *key, hp_error *error) {
    const Span name = span_of(key->name);
    char buffer[200];
    Text known = text_in_buffer(buffer, sizeof buffer);
    text_add(&known, "game, name, size, empty");
    for (size_t i = 0; i < game->key_count; i++) {
        if (words_agree(name, span_of(game->keys[i].name)))
            return true;
        text_printf(&known, ", %s", game->keys[i].name);
    }
    return span_is_among(name, "game name size empty") ||
           fail_input(error, key->line, "%s has no key %s; %s", game->name, quote(name).text,
                      suggest_among(name, buffer).text);
}

bool puzzle_open_as(Puzzle *puzzle, const Game *game, hp_error *error) {
    const Keys *keys = &puzzle->spec.keys;
    for (size_t i = 0; i < keys->count; i++)
        if (!check_key(game, &keys->items[i], error))
            return false;
    if (puzzle->for_odds && !keys_set_defaults(&puzzle->spec.keys, game->odds_defaults, error))
        return false;
    puzzle->game = game;
    puzzle->setup = game->rules->read(keys, &puzzle->spec.grid, error);
    return puzzle->setup != NULL;
}

const Game *puzzle_find_game(Puzzle *puzzle, hp_error *error) {
    Keys *keys = &puzzle->spec.keys;
    const Key *key = keys_find(keys, "game");
    if (!key) {
        fail_input(error, puzzle->spec.line,
                   "no game is named; expected a line like 'game: %s', or --game %s",
                   game_at(0)->name, game_at(0)->name);
        return NULL;
    }
    const Game *game = game_named(span_of(key->value), key->line, error);
    const Alias *alias = game ? game_alias(game, span_of(key->value)) : NULL;
    return !alias || (keys_set(keys, span_of("game"), span_of(game->name), key->line, error) &&
                      keys_set_defaults(keys, alias->defaults, error))
               ? game
               : NULL;
}

bool puzzle_open(Puzzle *puzzle, hp_error *error) {
    const Game *game = puzzle_find_game(puzzle, error);
    return game && puzzle_open_as(puzzle, game, error);
}

bool puzzle_check_playable(const Puzzle *puzzle, hp_error *error) {
    return !puzzle->setup->unplayable ||
           fail_input(error, puzzle->spec.line, "%s", puzzle->setup->unplayable);
}

bool puzzle_generate(Puzzle *puzzle, const Game *game, GenerateParams params, uint64_t seed,
                     uint64_t index, hp_error *error) {
    Random random = random_stream(seed, index);
    Memory *memory = puzzle->spec.grid.memory;
    MoveList witness = {.memory = memory};
    hp_verdict verdict = {.goal_met = true};
    const bool made =
        grid_resize(&puzzle->spec.grid, params.size.width, params.size.height, error) &&
        game->solver.generate(&puzzle->spec, &params, &random, &witness, error) &&
        puzzle_open_as(puzzle, game, error) &&
        (witness.count == 0 || puzzle_verify(puzzle, &witness, memory, &verdict, error));
    moves_free(&witness);
    return made && (verdict.goal_met ||
                    fail(error, HP_INTERNAL, "the generator's own win fails: %s", verdict.reason));
}

bool puzzle_read_moves(const Puzzle *puzzle, Lines lines, MoveList *moves, hp_error *error) {
    const Rules *rules = puzzle->game->rules;
    bool is_grid = false;
    if (rules->read_filled && !rules->read_filled(puzzle->setup, lines, moves, &is_grid, error))
        return false;
    for (Span line; !is_grid && lines_next(&lines, &line);) {
        Span rest = span_take_until(&line, '#');
        for (Span word; (word = span_take_word(&rest)).length > 0;) {
            if (rules->read_move(word, moves, error))
                continue;
            if (error && error->code == HP_BAD_INPUT)
                error->line = lines.number;
            return false;
        }
    }
    return true;
}
