#include "puzzle/read.h"

#include "format/layout/guess_layout.h"
#include "format/spec_read.h"
#include "format/split.h"
#include "game/level/read_features.h"
#include "games/registry.h"
#include "puzzle/foreign.h"

// Returns the height that the caller states for every board, or 0.
static size_t stated_height(const hp_read_options *options) {
    Size size = {0};
    for (size_t i = 0; i < options->setting_count; i++)
        if (span_is(span_of(options->settings[i].key), "size"))
            size_parse(span_of(options->settings[i].value), &size);
    return (size_t)size.height;
}

bool puzzle_split(Lines *file, const hp_read_options *options, Lines *puzzle) {
    Span line;
    *puzzle = *file;
    if (!foreign_skip(file, options))
        return split_puzzle(file, (SplitOptions){stated_height(options), puzzle_is_one_line},
                            puzzle);
    puzzle->rest.length -= file->rest.length;
    // If only comments follow, they must not be taken for another puzzle.
    Lines ahead = *file;
    while (lines_next(&ahead, &line))
        if (line.start[0] != '#')
            return true;
    file->rest.length = 0;
    return true;
}

typedef struct {
    CellRenamer renamer;
    Span empty;               // The mark that the key `empty` names.
    bool renames_usual_marks; // True if a dash, -1 and a blank field mean "empty" too.
} EmptyMarks;

static Span rename_empty_mark(CellRenamer *renamer, Span name) {
    const EmptyMarks *marks = (EmptyMarks *)renamer;
    const bool is_usual = span_is(name, MARK_BLANK) || span_is_among(name, DEFAULT_EMPTY_MARKS);
    return span_equal(name, marks->empty) || (marks->renames_usual_marks && is_usual) ? span_of(".")
                                                                                      : name;
}

static bool normalise_cells(PuzzleSpec *spec, const BoardSyntax *syntax, hp_error *error) {
    const Key *key = keys_find(&spec->keys, "empty");
    EmptyMarks marks = {
        {rename_empty_mark}, span_of(key ? key->value : "."), !syntax->normalise_cells};
    const bool done =
        (syntax->reads_empty_key || grid_rename_cells(&spec->grid, &marks.renamer, error)) &&
        (!syntax->normalise_cells || syntax->normalise_cells(spec, error));
    // The board now has the game's own marks, so the key must not be written with it.
    keys_remove(&spec->keys, "empty");
    return done;
}

static bool has_key_of(const Keys *keys, const Game *game) {
    for (size_t i = 0; i < game->key_count; i++)
        if (keys_find(keys, game->keys[i].name))
            return true;
    return false;
}

// Returns the game of a puzzle that names none, or NULL.
static const char *implied_game(const Keys *keys, const hp_read_options *options) {
    for (size_t i = 0; !options->default_game && game_at(i); i++) {
        const CommandDefaults *entry = game_command_defaults(game_at(i), options->command);
        if (entry && (entry->implies_game || (entry->defaults && has_key_of(keys, game_at(i)))))
            return game_at(i)->name;
    }
    return options->default_game;
}

static bool read_own_format(Puzzle *puzzle, Lines lines, const hp_read_options *options,
                            hp_error *error) {
    PuzzleSpec *spec = &puzzle->spec;
    if (!spec_read_keys(spec, &lines, options->settings, options->setting_count, error))
        return false;
    const char *implied = implied_game(&spec->keys, options);
    if (implied && !keys_set_defaults(&spec->keys, (hp_setting[]){{"game", implied}, {0}}, error))
        return false;
    const Game *game = puzzle_find_game(puzzle, error);
    if (!game)
        return false;
    const CommandDefaults *entry = game_command_defaults(game, options->command);
    const BoardSyntax *syntax = entry && entry->syntax ? entry->syntax : &game->syntax;
    return spec_read_board(spec, lines, syntax, error) && normalise_cells(spec, syntax, error);
}

// The colours are those of the board. Without any, there is nothing to draw from.
static bool add_own_refill(PuzzleSpec *spec, const Game *game, hp_error *error) {
    if (!grid_read_features(&spec->grid, game->features, error))
        return false;
    const Symbols *symbols = &spec->grid.symbols;
    Text refill = {.memory = spec->keys.memory};
    for (Symbol symbol = 1; symbol < symbols->count; symbol++)
        if (check_colour_name(span_of(symbols_name(symbols, symbol)), 0, NULL))
            text_printf(&refill, "%s %s", refill.length == 0 ? "random" : "",
                        symbols_name(symbols, symbol));
    if (refill.length == 0 && !refill.failed)
        return true;
    spec_add_note(spec, "the puzzle has no refill, so it gets a random one of its own colours");
    return keys_set_text(&spec->keys, "refill", &refill, error) &&
           keys_set_defaults(&spec->keys, (hp_setting[]){{"goal", "best-score"}, {0}}, error);
}

// `command` may be NULL.
static bool set_command_defaults(PuzzleSpec *spec, const Game *game, const char *command,
                                 hp_error *error) {
    const CommandDefaults *entry = game_command_defaults(game, command);
    if (!entry)
        return true;
    const bool lacks_refill = entry->needs_refill && !keys_find(&spec->keys, "refill");
    return keys_set_defaults(&spec->keys, entry->defaults, error) &&
           (!lacks_refill || add_own_refill(spec, game, error));
}

const Game *puzzle_read_spec(Puzzle *puzzle, Lines lines, const hp_read_options *options,
                             hp_error *error) {
    Lines ahead = lines;
    puzzle->spec.grid.stop_check =
        &(StopCheck){.should_stop = options->should_stop, .context = options->context};
    const bool read = foreign_skip(&ahead, options)
                          ? foreign_read(lines, options, &puzzle->spec, error)
                          : read_own_format(puzzle, lines, options, error);
    puzzle->spec.grid.stop_check = NULL;
    const Game *game = read ? puzzle_find_game(puzzle, error) : NULL;
    return game && set_command_defaults(&puzzle->spec, game, options->command, error) ? game : NULL;
}

bool puzzle_read(Puzzle *puzzle, Lines lines, const hp_read_options *options, hp_error *error) {
    const Game *game = puzzle_read_spec(puzzle, lines, options, error);
    return game && puzzle_open(puzzle, game, error);
}
