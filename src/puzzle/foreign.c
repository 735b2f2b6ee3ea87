#include "puzzle/foreign.h"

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

bool foreign_skip(Lines *file, const hp_read_options *options) {
    (void)options;
    Span line;
    if (!is_save_file(*file))
        return take_one_line(file, &line) != NULL;
    *file = (Lines){.rest = span_after(file->rest, file->rest.length)};
    return true;
}

bool foreign_read(Lines lines, const hp_read_options *options, PuzzleSpec *spec, hp_error *error) {
    Span line;
    const Game *game = take_one_line(&lines, &line);
    spec->line = game ? lines.number : lines.number + 1;
    const bool read = game ? keys_printf(&spec->keys, error, "game", "%s", game->name) &&
                                 game->foreign_format->read(line, lines.number, spec, error)
                           : tatham_save_read(lines, spec, error);
    return read && spec_apply_settings(spec, options->settings, options->setting_count, error);
}
