// Decoding a file, and finding the puzzles in it.
#include "api/handles.h"
#include "format/decode.h"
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
