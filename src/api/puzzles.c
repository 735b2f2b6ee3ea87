// Reading and writing puzzles.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/handles.h"
#include "base/hash.h"
#include "puzzle/read.h"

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
    const Key *key = keys_find(&puzzle->puzzle.spec.keys, "name");
    return key && key->value[0] ? key->value : puzzle->fallback_name;
}

const char *hp_puzzle_game(const hp_puzzle *puzzle) {
    return puzzle->puzzle.setup->game->name;
}

int32_t hp_puzzle_width(const hp_puzzle *puzzle) {
    return puzzle->puzzle.spec.grid.width;
}

int32_t hp_puzzle_height(const hp_puzzle *puzzle) {
    return puzzle->puzzle.spec.grid.height;
}

const char *hp_puzzle_colour(const hp_puzzle *puzzle, int32_t colour) {
    const Symbols *symbols = &puzzle->puzzle.spec.grid.symbols;
    return colour > 0 && colour < symbols->count && !hp_answers_with_grid(puzzle)
               ? symbols_name(symbols, colour)
               : NULL;
}

int32_t *hp_puzzle_colour_numbers(const hp_puzzle *puzzle, hp_error *error) {
    const Symbols *symbols = &puzzle->puzzle.spec.grid.symbols;
    int32_t *numbers = new_result((size_t)symbols->count * sizeof *numbers, error);
    if (numbers)
        symbols_write_numbers(symbols, numbers);
    return numbers;
}

bool hp_answers_with_grid(const hp_puzzle *puzzle) {
    return puzzle->puzzle.setup->game->answer_grid != NULL;
}

const char *hp_puzzle_note(const hp_puzzle *puzzle) {
    return puzzle->puzzle.spec.note;
}

size_t hp_puzzle_bytes(const hp_puzzle *puzzle) {
    return atomic_load(&puzzle->memory.used);
}

bool hp_puzzle_rule_at(const hp_puzzle *puzzle, size_t index, hp_setting *rule) {
    const Setup *setup = puzzle->puzzle.setup;
    if (!setup->rules->reported_key)
        return false;
    *rule = setup->rules->reported_key(setup, index);
    return rule->key != NULL;
}

hp_puzzle *hp_cursor_read_puzzle(hp_cursor puzzle, const hp_read_options *options,
                                 char name[HP_NAME_SIZE], hp_error *error) {
    hp_puzzle *handle = puzzle_handle_new(options->memory_bytes, error);
    if (!handle)
        return NULL;
    snprintf(handle->fallback_name, HP_NAME_SIZE, "%s", name);
    make_printable(handle->fallback_name);
    const bool read = puzzle_read(&handle->puzzle, lines_at(puzzle), options, error);
    make_printable(handle->puzzle.spec.note);
    snprintf(name, HP_NAME_SIZE, "%s", hp_puzzle_name(handle));
    make_printable(name);
    return puzzle_handle_keep_if(handle, read);
}

hp_puzzle *hp_puzzle_read(const char *text, size_t length, hp_error *error) {
    return hp_puzzle_read_with(text, length, NULL, 0, error);
}

hp_puzzle *hp_puzzle_read_with(const char *text, size_t length, const hp_setting *keys,
                               size_t key_count, hp_error *error) {
    return hp_puzzle_read_for(NULL, text, length, keys, key_count, error);
}

hp_puzzle *hp_puzzle_read_for(const char *command, const char *text, size_t length,
                              const hp_setting *keys, size_t key_count, hp_error *error) {
    hp_cursor file;
    hp_cursor puzzle;
    hp_cursor second;
    const hp_read_options options = {
        .settings = keys, .setting_count = key_count, .command = command};
    char name[HP_NAME_SIZE] = "puzzle";
    if (!hp_cursor_open(&file, text, length, error))
        return NULL;
    if (!hp_cursor_next_puzzle(&file, &options, &puzzle))
        fail_input(error, 1, "the text is empty; expected a puzzle");
    else if (hp_cursor_next_puzzle(&file, &options, &second))
        fail_input(error, second.line + 1, "a second puzzle starts here; expected only one");
    else
        return hp_cursor_read_puzzle(puzzle, &options, name, error);
    return NULL;
}

char *hp_puzzle_write(const hp_puzzle *puzzle, hp_error *error) {
    Text text = {0};
    spec_write(&puzzle->puzzle.spec, &text);
    return take_text(&text, error);
}

bool hp_puzzle_fingerprint(const hp_puzzle *puzzle, char fingerprint[HP_FINGERPRINT_SIZE],
                           hp_error *error) {
    char *text = hp_puzzle_write(puzzle, error);
    if (!text)
        return false;
    const Hash128 hash = hash_bytes(text, strlen(text));
    snprintf(fingerprint, HP_FINGERPRINT_SIZE, "%016" PRIx64 "%016" PRIx64, hash.high, hash.low);
    memory_free(text);
    return true;
}
