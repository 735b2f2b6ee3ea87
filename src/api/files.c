// Decoding a file, and finding the puzzles in it.
#include "api/handles.h"
#include "format/decode.h"
#include "games/registry.h"
#include "puzzle/foreign.h"
#include "puzzle/read.h"

bool hp_decode(const char *bytes, size_t length, char **converted, size_t *text_length,
               hp_error *error) {
    return decode_text((Span){bytes, length}, converted, text_length, error);
}

bool hp_is_utf16(const char *bytes, size_t length) {
    return starts_as_utf16((Span){bytes, length});
}

bool hp_cursor_open(hp_cursor *file, const char *text, size_t length, hp_error *error) {
    Lines lines;
    const bool opened = lines_open(&lines, (Span){text, length}, error);
    *file = cursor_at(lines);
    return opened;
}

bool hp_cursor_next_puzzle(hp_cursor *file, const hp_read_options *options, hp_cursor *puzzle) {
    Lines rest = lines_at(*file);
    Lines taken;
    const bool found = puzzle_split(&rest, options, &taken);
    *file = cursor_at(rest);
    *puzzle = cursor_at(taken);
    return found;
}

static const KeyFile *find_key_file(const char *key) {
    for (size_t i = 0; game_at(i); i++)
        for (const KeyFile *file = game_at(i)->key_files; file && file->key; file++)
            if (span_is(span_of(key), file->key))
                return file;
    return NULL;
}

char *hp_cursor_read_key(const char *key, hp_cursor file, hp_error *error) {
    const KeyFile *format = find_key_file(key);
    if (!format) {
        fail_input(error, 0, "the key %s cannot be read from a file", quote(span_of(key)).text);
        return NULL;
    }
    Text value = {0};
    Lines lines = lines_at(file);
    for (Span line; lines_next(&lines, &line);)
        format->add_line(&value, line);
    if (value.length > 0 || value.failed)
        return take_text(&value, error);
    text_free(&value);
    fail_input(error, 0, "%s", format->complaint);
    return NULL;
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
