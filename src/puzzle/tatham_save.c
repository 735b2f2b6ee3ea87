#include "puzzle/tatham_save.h"

#include "games/registry.h"

static bool is_first_line(Span line) {
    return span_starts_with(line, "SAVEFILE:41:");
}

static bool is_record(Span line) {
    const Span key = span_take_until(&line, ':');
    int64_t length = 0;
    return is_letter(key.start[0]) && span_take_number(&line, &length) &&
           span_starts_with(line, ":");
}

bool tatham_save_skip(Lines *lines) {
    Lines ahead = *lines;
    Span line;
    if (!lines_next(&ahead, &line) || !is_first_line(line))
        return false;
    do
        *lines = ahead;
    while (lines_next(&ahead, &line) && is_record(line) && !is_first_line(line));
    return true;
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

bool tatham_save_read(Lines lines, ReadRequest request, PuzzleSpec *spec, hp_error *error) {
    Lines after = lines;
    tatham_save_skip(&after);
    lines.rest.length -= after.rest.length;
    size_t line = spec->line;
    const Span name = find_value(lines, "GAME", &line);
    const Game *game = game_saved_as(name);
    if (!game)
        return fail_input(error, line, "this is a save file of %s, which hardplay does not play",
                          quote(name).text);
    if (find_value(lines, "MOVE", &line).length > 0)
        spec_add_note(spec, "took the starting board, without the saved moves");
    const Span parameters = find_value(lines, "CPARAMS", &line);
    const Span cells = find_value(lines, "DESC", &line);
    if (parameters.length == 0 || cells.length == 0)
        return fail_input(error, line,
                          "this save file is damaged; expected lines CPARAMS and DESC");
    Text id = {.memory = spec->grid.memory};
    text_add_span(&id, parameters);
    text_add(&id, ":");
    text_add_span(&id, cells);
    const bool read = (!id.failed || fail_memory(error, id.memory)) &&
                      keys_printf(&spec->keys, error, "game", "%s", game->name) &&
                      game->foreign_format->read_code(text_span(&id), request, spec, error);
    text_free(&id);
    return read;
}

bool tatham_check_page(const ForeignFormat *format, Span page, size_t line, hp_error *error) {
    if (!format->saved_as || page.length == 0 || span_is(page, "index"))
        return true;
    // The page has the game's name without its blanks.
    char buffer[32];
    Text expected = text_in_buffer(buffer, sizeof buffer);
    for (Span rest = span_of(format->saved_as); rest.length > 0;)
        text_add_span(&expected, span_take_word(&rest));
    return span_is(page, buffer) ||
           fail_input(error, line,
                      "this link is to the puzzle %s; expected one to %s, or its game ID alone",
                      quote(page).text, format->saved_as);
}
