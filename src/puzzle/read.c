#include "puzzle/read.h"

#include <string.h>

#include "format/spec_read.h"
#include "games/registry.h"
#include "puzzle/tatham_save.h"

static const Game *game_of_line(Span line) {
    for (size_t i = 0; game_at(i); i++)
        if (game_at(i)->foreign_format && game_at(i)->foreign_format->matches(line))
            return game_at(i);
    return NULL;
}

bool puzzle_is_one_line(Span line) {
    return game_of_line(span_trim(line)) != NULL;
}

// If the first line that is not a comment is a whole puzzle, this takes it and returns its game.
// Otherwise it takes nothing and returns NULL.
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

static bool is_save_file(Lines lines) {
    Span line;
    return lines_next(&lines, &line) && tatham_save_starts(line);
}

bool puzzle_split(Lines *file, Lines *puzzle) {
    Span line;
    *puzzle = *file;
    if (is_save_file(*file)) {
        file->rest.length = 0;
        return true;
    }
    if (!take_one_line(file, &line))
        return spec_split(file, puzzle);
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
    const bool is_usual = span_is(name, MARK_BLANK) || span_is_among(name, "- -1");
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

static bool read_own_format(Puzzle *puzzle, Lines lines, const hp_read_options *options,
                            hp_error *error) {
    PuzzleSpec *spec = &puzzle->spec;
    if (!spec_read_keys(spec, &lines, options->settings, options->setting_count, error) ||
        (options->default_game &&
         !keys_set_defaults(&spec->keys, (hp_setting[]){{"game", options->default_game}, {0}},
                            error)))
        return false;
    const Game *game = puzzle_find_game(puzzle, error);
    return game &&
           spec_read_board(spec, lines,
                           (LayoutOptions){.needs_margins = game->syntax.needs_margins,
                                           .may_be_ragged = game->syntax.may_be_ragged},
                           error) &&
           normalise_cells(spec, &game->syntax, error);
}

// Fills in the spec, from whichever of the three formats the lines are in.
static bool read_any_format(Puzzle *puzzle, Lines lines, const hp_read_options *options,
                            hp_error *error) {
    PuzzleSpec *spec = &puzzle->spec;
    Span line;
    const Game *game = take_one_line(&lines, &line);
    if (!game && !is_save_file(lines))
        return read_own_format(puzzle, lines, options, error);
    spec->line = game ? lines.number : lines.number + 1;
    const bool read = game ? keys_printf(&spec->keys, error, "game", "%s", game->name) &&
                                 game->foreign_format->read(line, lines.number, spec, error)
                           : tatham_save_read(lines, spec, error);
    return read && spec_apply_settings(spec, options->settings, options->setting_count, error);
}

// `command` may be NULL.
static bool set_command_defaults(Keys *keys, const Game *game, const char *command,
                                 hp_error *error) {
    for (const NamedDefaults *entry = game->command_defaults; entry && entry->name; entry++)
        if (command && strcmp(entry->name, command) == 0)
            return keys_set_defaults(keys, entry->defaults, error);
    return true;
}

bool puzzle_read(Puzzle *puzzle, Lines lines, const hp_read_options *options, hp_error *error) {
    if (!read_any_format(puzzle, lines, options, error))
        return false;
    const Game *game = puzzle_find_game(puzzle, error);
    return game && set_command_defaults(&puzzle->spec.keys, game, options->command, error) &&
           puzzle_open(puzzle, game, error);
}

bool puzzle_read_moves(const Puzzle *puzzle, Lines lines, MoveList *moves, hp_error *error) {
    const Rules *rules = puzzle->setup->rules;
    const AnswerGrid *answer_grid = puzzle->setup->game->answer_grid;
    bool is_grid = false;
    if (answer_grid && !answer_grid->read(puzzle->setup, lines, moves, &is_grid, error))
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
