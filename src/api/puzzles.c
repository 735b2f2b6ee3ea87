// Reading, writing and generating puzzles.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/handles.h"
#include "base/words.h"
#include "games/registry.h"

void hp_free(void *block) {
    memory_free(block);
}

void hp_make_printable(char *text) {
    for (Span rest = span_of(text); rest.length > 0;) {
        const size_t length = span_printable_character(rest);
        if (length == 0)
            text[rest.start - text] = '?';
        rest = span_after(rest, length > 0 ? length : 1);
    }
}

size_t hp_nearest_word(const char *wanted, const char *list, const char **nearest) {
    const Span found = words_nearest(span_of(wanted), span_of(list));
    *nearest = found.start;
    return found.length;
}

bool hp_words_agree(const char *a, const char *b) {
    return words_agree(span_of(a), span_of(b));
}

bool hp_game_at(size_t index, hp_game_info *info) {
    const Game *game = game_at(index);
    if (game)
        *info = (hp_game_info){game->name, game->summary, game->move_example, game->keys,
                               game->key_count};
    return game != NULL;
}

hp_puzzle *puzzle_handle_new(size_t memory_bytes, hp_error *error) {
    hp_puzzle *handle = memory_alloc(NULL, 1, sizeof *handle);
    if (!handle) {
        fail_memory(error, NULL);
        return NULL;
    }
    handle->memory.limit = memory_bytes;
    handle->puzzle = puzzle_new(&handle->memory);
    return handle;
}

hp_puzzle *puzzle_handle_keep_if(hp_puzzle *handle, bool good) {
    if (!good)
        hp_puzzle_free(handle);
    return good ? handle : NULL;
}

void hp_puzzle_free(hp_puzzle *puzzle) {
    if (puzzle)
        puzzle_free(&puzzle->puzzle);
    memory_free(puzzle);
}

const char *hp_puzzle_name(const hp_puzzle *puzzle) {
    const Key *key = keys_find(&puzzle->puzzle.sheet.keys, "name");
    return key && key->value[0] ? key->value : puzzle->fallback_name;
}

const char *hp_puzzle_game(const hp_puzzle *puzzle) {
    return puzzle->puzzle.game->name;
}

const char *hp_puzzle_note(const hp_puzzle *puzzle) {
    return puzzle->puzzle.sheet.note;
}

size_t hp_puzzle_bytes(const hp_puzzle *puzzle) {
    return atomic_load(&puzzle->memory.used);
}

bool hp_puzzle_rule_at(const hp_puzzle *puzzle, size_t index, hp_setting *rule) {
    const StatedRule *stated = puzzle->puzzle.setup->stated;
    if (index >= MOST_STATED_RULES || !stated[index].name)
        return false;
    *rule = (hp_setting){stated[index].name, stated[index].value};
    return true;
}

bool hp_cursor_open(hp_cursor *file, const char *text, size_t length, hp_error *error) {
    Lines lines;
    const bool opened = lines_open(&lines, (Span){text, length}, error);
    *file = cursor_at(lines);
    return opened;
}

bool hp_cursor_next_puzzle(hp_cursor *file, hp_cursor *puzzle) {
    Lines rest = lines_at(*file);
    Lines taken;
    const bool found = puzzle_split(&rest, &taken);
    *file = cursor_at(rest);
    *puzzle = cursor_at(taken);
    return found;
}

bool hp_is_one_line_puzzle(const char *text) {
    return puzzle_is_one_line(span_of(text));
}

bool hp_cursor_take_section(hp_cursor *file, hp_cursor *section) {
    *section = *file;
    Lines rest = lines_at(*file);
    for (Span line; lines_next(&rest, &line);) {
        if (span_is(line, "---")) {
            section->length = (size_t)(line.start - section->text);
            *file = cursor_at(rest);
            return true;
        }
    }
    return false;
}

hp_puzzle *hp_puzzle_read_at(hp_cursor puzzle, const hp_read_options *options,
                             char name[HP_NAME_SIZE], hp_error *error) {
    hp_puzzle *handle = puzzle_handle_new(options->memory_bytes, error);
    if (!handle)
        return NULL;
    snprintf(handle->fallback_name, HP_NAME_SIZE, "%s", name);
    hp_make_printable(handle->fallback_name);
    handle->puzzle.for_odds = options->for_odds;
    const bool read = puzzle_read(&handle->puzzle, lines_at(puzzle), options, error) &&
                      puzzle_open(&handle->puzzle, error);
    char *note = handle->puzzle.sheet.note;
    note[strlen(note) > 2 ? strlen(note) - 2 : 0] = '\0';
    hp_make_printable(note);
    snprintf(name, HP_NAME_SIZE, "%s", hp_puzzle_name(handle));
    hp_make_printable(name);
    return puzzle_handle_keep_if(handle, read);
}

hp_puzzle *hp_puzzle_read(const char *text, size_t length, hp_error *error) {
    hp_cursor file;
    hp_cursor puzzle;
    hp_cursor second;
    char name[HP_NAME_SIZE] = "puzzle";
    if (!hp_cursor_open(&file, text, length, error))
        return NULL;
    if (!hp_cursor_next_puzzle(&file, &puzzle))
        fail_input(error, 1, "the text is empty; expected a puzzle");
    else if (hp_cursor_next_puzzle(&file, &second))
        fail_input(error, second.line + 1, "a second puzzle starts here; expected only one");
    else
        return hp_puzzle_read_at(puzzle, &(hp_read_options){0}, name, error);
    return NULL;
}

char *hp_puzzle_write(const hp_puzzle *puzzle, hp_error *error) {
    Text text = {0};
    sheet_write(&puzzle->puzzle.sheet, &text);
    return text_take(&text, error);
}

static bool generate(Puzzle *puzzle, const hp_recipe *wish, const Grid *shape, hp_error *error) {
    Keys *keys = &puzzle->sheet.keys;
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
        if (!sheet_set(&puzzle->sheet, span_of(setting->key), span_of(setting->value), 0, error))
            return false;
    }
    const Alias *alias = game_alias(game, span_of(wish->game));
    if (alias && !keys_set_defaults(keys, alias->defaults, error))
        return false;
    Recipe recipe = game->solver.usual;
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

hp_puzzle *hp_generate(const hp_recipe *recipe, hp_error *error) {
    hp_puzzle *handle = puzzle_handle_new(0, error);
    Sheet shape = sheet_new(NULL);
    Lines rows = recipe->shape ? lines_at(*recipe->shape) : (Lines){0};
    const bool made =
        handle &&
        (!recipe->shape ||
         (sheet_read_keys(&shape, &rows, NULL, 0, error) &&
          sheet_read_board(&shape, rows, (BoardOptions){.needs_margins = true}, error))) &&
        generate(&handle->puzzle, recipe, recipe->shape ? &shape.grid : NULL, error);
    sheet_free(&shape);
    return puzzle_handle_keep_if(handle, made);
}
