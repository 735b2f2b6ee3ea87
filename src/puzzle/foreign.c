#include "puzzle/foreign.h"

#include "games/registry.h"
#include "puzzle/tatham_save.h"
#include "text/names.h"

typedef enum { FOREIGN_NONE, FOREIGN_CODE, FOREIGN_FILE, FOREIGN_SAVE } ForeignKind;

typedef struct {
    ForeignKind kind;
    const Game *game; // It is NULL for a save file, which names its game.
    Lines lines;      // They start with the puzzle's first line.
} ForeignPuzzle;

// Returns the value of one of the caller's settings, or NULL.
static const char *find_setting(const hp_read_options *options, const char *key) {
    for (size_t i = options->setting_count; i-- > 0;)
        if (names_match(span_of(options->settings[i].key), span_of(key)))
            return options->settings[i].value;
    return NULL;
}

// Returns true if the caller's command or one of its settings belongs to this game.
static bool caller_implies(const Game *game, const hp_read_options *options) {
    if (game_command_defaults(game, options->command))
        return true;
    for (size_t i = 0; i < game->key_count; i++)
        if (find_setting(options, game->keys[i].name))
            return true;
    return false;
}

// A file that names no game could be a board of another game, so the caller must not name one.
static bool skip_file_of(const Game *game, Lines *file, const hp_read_options *options) {
    if (!game->foreign_format->skip_file)
        return false;
    const char *named = find_setting(options, "game");
    named = named ? named : options->default_game;
    return (!named || span_is(span_trim(span_of(named)), game->name)) &&
           game->foreign_format->skip_file(file, named || caller_implies(game, options));
}

// Returns true for a line of Markdown that opens or closes a block of code.
static bool is_fence(Span line) {
    return span_starts_with(line, "```") && !span_contains(span_after(line, 3), '`');
}

static void skip_fence(Lines *lines) {
    Lines ahead = *lines;
    Span line;
    if (lines_next(&ahead, &line) && is_fence(line))
        *lines = ahead;
}

static void skip_comments_and_separators(Lines *lines) {
    Span line;
    for (Lines ahead = *lines; lines_next(&ahead, &line); *lines = ahead)
        if (line.start[0] != '#' && !span_is(line, "---") && !is_fence(line))
            return;
}

// Removes the puzzle from the file, unless its kind is FOREIGN_NONE.
static ForeignPuzzle take_puzzle(Lines *file, const hp_read_options *options) {
    Lines rest = *file;
    skip_comments_and_separators(&rest);
    ForeignPuzzle puzzle = {.lines = rest};
    if (tatham_save_skip(&rest))
        puzzle.kind = FOREIGN_SAVE;
    for (size_t i = 0; puzzle.kind == FOREIGN_NONE && game_at(i); i++) {
        puzzle.game = game_at(i);
        if (!puzzle.game->foreign_format)
            continue;
        if (code_skip(&puzzle.game->foreign_format->code, &rest))
            puzzle.kind = FOREIGN_CODE;
        else if (skip_file_of(puzzle.game, &rest, options))
            puzzle.kind = FOREIGN_FILE;
    }
    if (puzzle.kind == FOREIGN_NONE)
        return puzzle;
    *file = rest;
    Span line;
    if (lines_next(&rest, &line) && (span_is(line, "```") || span_is(line, "---")))
        *file = rest;
    return puzzle;
}

bool puzzle_is_one_line(Span line) {
    return line_may_hold_code(line) &&
           take_puzzle(&(Lines){.rest = line}, &(hp_read_options){0}).kind == FOREIGN_CODE;
}

bool foreign_skip(Lines *file, const hp_read_options *options) {
    return take_puzzle(file, options).kind != FOREIGN_NONE;
}

static bool read_code(ForeignPuzzle puzzle, ReadRequest request, PuzzleSpec *spec,
                      hp_error *error) {
    const ForeignFormat *format = puzzle.game->foreign_format;
    PastedCode code;
    request.fragment = code.fragment;
    const bool read = code_take(&format->code, &puzzle.lines, spec->grid.memory, &code, error) &&
                      tatham_check_page(format, code.page, spec->line, error) &&
                      format->read_code(text_span(&code.text), request, spec, error);
    text_free(&code.text);
    return read;
}

static bool read_puzzle(ForeignPuzzle puzzle, ReadRequest request, PuzzleSpec *spec,
                        hp_error *error) {
    if (!puzzle.game)
        return tatham_save_read(puzzle.lines, request, spec, error);
    if (!keys_printf(&spec->keys, error, "game", "%s", puzzle.game->name))
        return false;
    return puzzle.kind == FOREIGN_CODE
               ? read_code(puzzle, request, spec, error)
               : puzzle.game->foreign_format->read_file(puzzle.lines, request, spec, error);
}

bool foreign_read(Lines lines, const hp_read_options *options, PuzzleSpec *spec, hp_error *error) {
    const ForeignPuzzle puzzle = take_puzzle(&lines, options);
    assert(puzzle.kind != FOREIGN_NONE);
    Lines first = puzzle.lines;
    lines_next(&first, &(Span){0});
    spec->line = first.number;
    PuzzleSpec given = spec_new(spec->grid.memory);
    const bool read =
        spec_apply_settings(&given, options->settings, options->setting_count, error) &&
        read_puzzle(puzzle, (ReadRequest){.given = &given.keys, .command = options->command}, spec,
                    error) &&
        spec_apply_settings(spec, options->settings, options->setting_count, error);
    spec_free(&given);
    if (puzzle.kind == FOREIGN_CODE && puzzle.game->foreign_format->has_pages)
        keys_remove(&spec->keys, "page");
    return read;
}

// Returns true if the next line names a cell, as our own moves do.
static bool names_cell(Lines lines) {
    Span line = {0};
    lines_next(&lines, &line);
    for (size_t i = 1; i + 1 < line.length; i++)
        if (line.start[i] == ',' && is_digit(line.start[i - 1]) && is_digit(line.start[i + 1]))
            return true;
    return false;
}

// A line that has other moves too is left to be read word by word.
bool foreign_answer_follows(const Setup *setup, Lines lines) {
    const ForeignFormat *format = setup->game->foreign_format;
    skip_fence(&lines);
    return format && format->read_answer && !names_cell(lines) && code_skip(&format->code, &lines);
}

bool foreign_take_answer(const Setup *setup, Lines *lines, MoveList *moves, hp_error *error) {
    const ForeignFormat *format = setup->game->foreign_format;
    PastedCode code;
    skip_fence(lines);
    const bool read = code_take(&format->code, lines, moves->memory, &code, error) &&
                      format->read_answer(setup, text_span(&code.text), moves, error);
    text_free(&code.text);
    if (!read && error && error->code == HP_BAD_INPUT)
        error->line = lines->number;
    skip_fence(lines);
    return read;
}
