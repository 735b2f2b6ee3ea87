#include "games/puzzle.h"

#include <string.h>

#include "games/referee.h"
#include "games/registry.h"

Puzzle puzzle_new(Memory *memory) {
    return (Puzzle){.sheet = sheet_new(memory)};
}

void puzzle_free(Puzzle *puzzle) {
    memory_free(puzzle->setup);
    puzzle->setup = NULL;
    sheet_free(&puzzle->sheet);
}

static const Game *game_of_line(Span line) {
    for (size_t i = 0; game_at(i); i++)
        if (game_at(i)->line_format && game_at(i)->line_format->matches(line))
            return game_at(i);
    return NULL;
}

bool puzzle_is_one_line(Span line) {
    return game_of_line(span_trim(line)) != NULL;
}

// If the first line that is no comment is a whole puzzle, takes it and returns its game.
static const Game *take_one_line(Lines *lines, Span *line) {
    Lines ahead = *lines;
    while (lines_next(&ahead, line)) {
        if (line->start[0] == '#' || span_is(*line, "---"))
            continue;
        const Game *game = game_of_line(*line);
        *lines = game ? ahead : *lines;
        return game;
    }
    return NULL;
}

bool puzzle_split(Lines *file, Lines *puzzle) {
    Span line;
    *puzzle = *file;
    if (!take_one_line(file, &line))
        return sheet_split(file, puzzle);
    puzzle->rest.length -= file->rest.length;
    // Comments at the end of the file are no further puzzle.
    Lines ahead = *file;
    while (lines_next(&ahead, &line))
        if (line.start[0] != '#')
            return true;
    file->rest.length = 0;
    return true;
}

bool puzzle_read(Puzzle *puzzle, Lines lines, const hp_setting *flags, size_t flag_count,
                 hp_error *error) {
    Sheet *sheet = &puzzle->sheet;
    Span line;
    const Game *game = take_one_line(&lines, &line);
    if (!game)
        return sheet_read(sheet, lines, flags, flag_count, error);
    sheet->line = lines.number;
    return keys_printf(&sheet->keys, error, "game", "%s", game->name) &&
           game->line_format->read(line, lines.number, sheet, error) &&
           sheet_set_flags(sheet, flags, flag_count, error);
}

static bool check_key(const Game *game, const Key *key, hp_error *error) {
    char buffer[200];
    Text known = text_in_buffer(buffer, sizeof buffer);
    for (size_t i = 0; i < game->key_count; i++) {
        if (strcmp(key->name, game->keys[i].name) == 0)
            return true;
        text_printf(&known, ", %s", game->keys[i].name);
    }
    if (!strcmp(key->name, "game") || !strcmp(key->name, "name") || !strcmp(key->name, "size"))
        return true;
    return fail_input(error, key->line, "%s has no key %s; expected one of: game, name, size%s",
                      game->name, quote(span_of(key->name)).text, buffer);
}

bool puzzle_open_as(Puzzle *puzzle, const Game *game, hp_error *error) {
    const Keys *keys = &puzzle->sheet.keys;
    for (size_t i = 0; i < keys->count; i++)
        if (!check_key(game, &keys->items[i], error))
            return false;
    if (puzzle->for_odds && !keys_set_defaults(&puzzle->sheet.keys, game->odds_defaults, error))
        return false;
    puzzle->game = game;
    puzzle->setup = game->rules->read(keys, &puzzle->sheet.grid, error);
    return puzzle->setup != NULL;
}

bool puzzle_open(Puzzle *puzzle, hp_error *error) {
    const Key *key = keys_find(&puzzle->sheet.keys, "game");
    if (!key)
        return fail_input(error, puzzle->sheet.line,
                          "no game is named; expected a line like 'game: %s', or --game %s",
                          game_at(0)->name, game_at(0)->name);
    const Game *game = game_named(span_of(key->value), key->line, error);
    return game && puzzle_open_as(puzzle, game, error);
}

bool puzzle_check_playable(const Puzzle *puzzle, hp_error *error) {
    return !puzzle->setup->unplayable ||
           fail_input(error, puzzle->sheet.line, "%s", puzzle->setup->unplayable);
}

bool puzzle_generate(Puzzle *puzzle, const Game *game, Recipe recipe, uint64_t seed, uint64_t index,
                     hp_error *error) {
    Random random = random_stream(seed, index);
    Memory *memory = puzzle->sheet.grid.memory;
    MoveList witness = {.memory = memory};
    hp_verdict verdict = {.goal_met = true};
    const bool made =
        grid_resize(&puzzle->sheet.grid, recipe.size.width, recipe.size.height, error) &&
        game->solver.generate(&puzzle->sheet, &recipe, &random, &witness, error) &&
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
