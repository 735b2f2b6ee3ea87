#include "format/puzzle_spec.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "format/emoji.h"

PuzzleSpec spec_new(Memory *memory) {
    return (PuzzleSpec){.keys.memory = memory, .source.memory = memory, .grid = grid_new(memory)};
}

void spec_free(PuzzleSpec *spec) {
    keys_free(&spec->keys);
    keys_free(&spec->source);
    grid_free(&spec->grid);
}

Keys *spec_keys_for(PuzzleSpec *spec, Span name) {
    return span_starts_with(name, "source") ? &spec->source : &spec->keys;
}

bool spec_set(PuzzleSpec *spec, Span name, Span value, size_t line, hp_error *error) {
    for (Span rest = value; rest.length > 0;) {
        const size_t length = rest.start[0] == '\t' ? 1 : span_printable_character(rest);
        if (length == 0)
            return fail_input(error, line, "the value of %s holds the byte %s; expected UTF-8 text",
                              quote(name).text, quote((Span){rest.start, 1}).text);
        rest = span_after(rest, length);
    }
    if (span_is(name, "title"))
        name = span_of("name");
    Keys *keys = spec_keys_for(spec, name);
    Text replaced = {.memory = keys->memory};
    const bool may_name_colours = keys == &spec->keys && !span_is(name, "name");
    if (may_name_colours && emoji_replace_colours(value, &replaced))
        value = text_span(&replaced);
    const bool set = replaced.failed ? fail_memory(error, replaced.memory)
                                     : keys_set(keys, name, span_trim(value), line, error);
    text_free(&replaced);
    return set;
}

bool spec_apply_settings(PuzzleSpec *spec, const hp_setting *settings, size_t count,
                         hp_error *error) {
    for (size_t i = 0; i < count; i++)
        if (!spec_set(spec, span_of(settings[i].key), span_of(settings[i].value), 0, error))
            return false;
    return true;
}

void spec_add_note(PuzzleSpec *spec, const char *format, ...) {
    char clause[HP_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(clause, sizeof clause, format, arguments);
    va_end(arguments);
    const size_t length = strlen(spec->note);
    Text rest = text_in_buffer(spec->note + length, sizeof spec->note - length);
    text_printf(&rest, "%s%s", length > 0 ? "; " : "", clause);
}

// Writes every key but "size", which spec_write takes from the grid itself.
static void write_keys(const Keys *keys, Text *text) {
    for (size_t i = 0; i < keys->count; i++) {
        const Key *key = &keys->items[i];
        if (strcmp(key->name, "size") != 0)
            text_printf(text, "%s:%s%s\n", key->name, key->value[0] ? " " : "", key->value);
    }
}

void spec_write(const PuzzleSpec *spec, Text *text) {
    write_keys(&spec->keys, text);
    write_keys(&spec->source, text);
    text_printf(text, "size: %dx%d\nboard:\n", spec->grid.width, spec->grid.height);
    grid_write(&spec->grid, text);
}
