#include "puzzle/tatham_save.h"

#include "games/registry.h"

bool tatham_save_starts(Span line) {
    return span_starts_with(line, "SAVEFILE:41:");
}

// Returns the value of the key, and sets `number` to its line. It is empty if there is no such key.
static Span find_value(Lines lines, const char *key, size_t *number) {
    for (Span line; lines_next(&lines, &line);) {
        if (!span_is(span_trim(span_take_until(&line, ':')), key))
            continue;
        span_take_until(&line, ':');
        *number = lines.number;
        return line;
    }
    return (Span){0};
}

static const Game *game_saved_as(Span name) {
    for (size_t i = 0; game_at(i); i++) {
        const ForeignFormat *format = game_at(i)->foreign_format;
        if (format && format->saved_as && span_is(name, format->saved_as))
            return game_at(i);
    }
    return NULL;
}

bool tatham_save_read(Lines lines, PuzzleSpec *spec, hp_error *error) {
    size_t line = lines.number + 1;
    const Span name = find_value(lines, "GAME", &line);
    const Game *game = game_saved_as(name);
    if (!game)
        return fail_input(error, line, "this is a save file of %s, which hardplay does not play",
                          quote(name).text);
    if (find_value(lines, "MOVE", &line).length > 0)
        spec_add_note(spec, "took the starting board, without the saved moves");
    Text id = {.memory = spec->grid.memory};
    text_add_span(&id, find_value(lines, "CPARAMS", &line));
    text_add(&id, ":");
    text_add_span(&id, find_value(lines, "DESC", &line));
    const bool read =
        (!id.failed || fail_memory(error, id.memory)) &&
        (game->foreign_format->matches(text_span(&id)) ||
         fail_input(error, line, "this save file is damaged; expected lines CPARAMS and DESC")) &&
        keys_printf(&spec->keys, error, "game", "%s", game->name) &&
        game->foreign_format->read(text_span(&id), line, spec, error);
    text_free(&id);
    return read;
}
