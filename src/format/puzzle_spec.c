#include "format/puzzle_spec.h"

#include <string.h>

#include "text/names.h"

enum { MOST_KEYS = 64 };

PuzzleSpec spec_new(Memory *memory) {
    return (PuzzleSpec){.keys.memory = memory, .source.memory = memory, .grid = grid_new(memory)};
}

void spec_free(PuzzleSpec *spec) {
    keys_free(&spec->keys);
    keys_free(&spec->source);
    grid_free(&spec->grid);
}

static Keys *keys_for(PuzzleSpec *spec, Span name) {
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
    name = span_is(name, "title") ? span_of("name") : name;
    Keys *keys = keys_for(spec, name);
    Text spelt = {.memory = keys->memory};
    if (keys == &spec->keys && !span_is(name, "name") && board_spell_emoji(value, &spelt))
        value = text_span(&spelt);
    const bool set = spelt.failed ? fail_memory(error, spelt.memory)
                                  : keys_set(keys, name, span_trim(value), line, error);
    text_free(&spelt);
    return set;
}

bool spec_apply_settings(PuzzleSpec *spec, const hp_setting *flags, size_t count, hp_error *error) {
    for (size_t i = 0; i < count; i++)
        if (!spec_set(spec, span_of(flags[i].key), span_of(flags[i].value), 0, error))
            return false;
    return true;
}

// A spreadsheet pads each line with separators, and may put it in quotes.
static Span unpad(Span line) {
    while (line.length > 0 && strchr(",;\t ", line.start[line.length - 1]))
        line.length--;
    const bool is_quoted =
        line.length >= 2 && line.start[0] == '"' && line.start[line.length - 1] == '"';
    return is_quoted ? (Span){line.start + 1, line.length - 2} : line;
}

static bool split_key(Span line, Span *name, Span *value) {
    if (!span_contains(line, ':'))
        return false;
    *name = span_trim(span_take_until(&line, ':'));
    *value = span_trim(line);
    for (size_t i = 0; i < name->length; i++) {
        const char c = name->start[i];
        if (!is_letter(c) && (i == 0 || !(is_digit(c) || c == '-' || c == '_')))
            return false;
    }
    return name->length > 0;
}

static bool is_key(Span line) {
    Span name;
    Span value;
    return split_key(unpad(line), &name, &value);
}

static bool is_comment(Span line) {
    return span_starts_with(unpad(line), "#");
}

// A row may start with # too, so a comment counts only if a key comes after it.
static bool key_follows(Lines lines) {
    Span line;
    while (lines_next(&lines, &line))
        if (!is_comment(line))
            return is_key(line);
    return false;
}

static bool only_comments(Lines lines) {
    Span line;
    while (lines_next(&lines, &line))
        if (!is_comment(line))
            return false;
    return true;
}

bool spec_split(Lines *file, Lines *puzzle) {
    *puzzle = *file;
    bool started = false;
    for (Span line; lines_next(file, &line);) {
        if (!span_is(unpad(line), "---") || !(key_follows(*file) || only_comments(*file))) {
            started = true;
        } else if (!started) {
            *puzzle = *file;
        } else {
            puzzle->rest.length = (size_t)(line.start - puzzle->rest.start);
            if (only_comments(*file))
                file->rest.length = 0;
            break;
        }
    }
    return started;
}

static bool add_key(PuzzleSpec *spec, Span name, Span value, size_t line, hp_error *error) {
    const Keys *keys = keys_for(spec, name);
    for (size_t i = 0; i < keys->count; i++)
        if (names_match(name, span_of(keys->items[i].name)))
            return fail_input(error, line, "the key %s is given twice, first on line %zu",
                              quote(name).text, keys->items[i].line);
    if (keys->count == MOST_KEYS)
        return fail_input(error, line, "too many keys; the limit is %d", MOST_KEYS);
    return spec_set(spec, name, value, line, error);
}

Text spec_note(PuzzleSpec *spec) {
    const size_t length = strlen(spec->note);
    return text_in_buffer(spec->note + length, sizeof spec->note - length);
}

// Is there a line "board:", and did a spreadsheet pad it?
static bool find_board(Lines lines, bool *is_padded) {
    enum { MOST_TITLES = 6 };
    Span name;
    Span value;
    Span line;
    for (int others = 0; others <= MOST_TITLES && lines_next(&lines, &line);) {
        if (!split_key(unpad(line), &name, &value)) {
            others += !is_comment(line);
        } else if (span_is(name, "board")) {
            *is_padded = unpad(line).length < line.length;
            return true;
        }
    }
    return false;
}

// A title or a size may stand above a bare grid as a key.
static bool has_only_headings(const Keys *keys) {
    for (size_t i = 0; i < keys->count; i++)
        if (!span_is_among(span_of(keys->items[i].name), "name size"))
            return false;
    return true;
}

// Leaves `lines` at the first row. Lines above the first key are a title.
static bool read_header(PuzzleSpec *spec, Lines *lines, bool has_board_line, bool is_padded,
                        hp_error *error) {
    Lines before = *lines;
    for (Span line; lines_next(lines, &line); before = *lines) {
        Span name;
        Span value;
        line = is_padded ? unpad(line) : line;
        if (line.length == 0 || (is_comment(line) && (has_board_line || key_follows(*lines))))
            continue;
        const bool is_a_key = split_key(line, &name, &value);
        if (!is_a_key && !has_board_line && has_only_headings(&spec->keys)) {
            *lines = before;
            return true;
        }
        if (!is_a_key && spec->keys.count == 0) {
            Text note = spec_note(spec);
            text_printf(&note, "took %s for a title; ", quote(line).text);
        } else if (!is_a_key) {
            return fail_input(error, lines->number,
                              "found %s; expected 'key: value', or 'board:' above the rows",
                              quote(line).text);
        } else if (span_is(name, "board")) {
            return value.length == 0 ||
                   fail_input(error, lines->number,
                              "found %s after 'board:'; expected the rows on the lines below",
                              quote(value).text);
        } else if (!add_key(spec, name, value, lines->number, error)) {
            return false;
        }
    }
    return fail_input(error, lines->number, "the puzzle ends here; expected 'board:' and its rows");
}

// Text that was copied from Markdown may still have its fences.
static void drop_fences(Lines *lines) {
    static const char FENCE[] = "```";
    Lines inside = *lines;
    Span line;
    if (!lines_next(&inside, &line) || !span_starts_with(line, FENCE))
        return;
    *lines = inside;
    while (lines_next(&inside, &line))
        if (span_is(line, FENCE) && span_trim(inside.rest).length == 0)
            lines->rest.length = (size_t)(line.start - lines->rest.start);
}

bool spec_read_keys(PuzzleSpec *spec, Lines *puzzle, const hp_setting *flags, size_t flag_count,
                    hp_error *error) {
    drop_fences(puzzle);
    Lines first = *puzzle;
    Span line;
    bool is_padded = false;
    lines_next(&first, &line);
    spec->line = first.number;
    const bool has_board_line = find_board(*puzzle, &is_padded);
    const bool has_header = has_board_line || key_follows(*puzzle);
    return (!has_header || read_header(spec, puzzle, has_board_line, is_padded, error)) &&
           spec_apply_settings(spec, flags, flag_count, error);
}

bool spec_read_board(PuzzleSpec *spec, Lines rows, LayoutOptions options, hp_error *error) {
    const Key *stated = keys_find(&spec->keys, "size");
    Size size;
    if (stated && !size_parse(span_of(stated->value), &size))
        return fail_key(error, stated, SIZE_EXPECTED);
    Text note = spec_note(spec);
    options.size = stated ? &size : NULL;
    options.note = &note;
    return grid_read_any_layout(&spec->grid, rows, options, error);
}

static void write_keys(const Keys *keys, Text *text) {
    for (const Key *key = keys->items; key && key < keys->items + keys->count; key++)
        if (strcmp(key->name, "size") != 0)
            text_printf(text, "%s:%s%s\n", key->name, key->value[0] ? " " : "", key->value);
}

void spec_write(const PuzzleSpec *spec, Text *text) {
    write_keys(&spec->keys, text);
    write_keys(&spec->source, text);
    text_printf(text, "size: %dx%d\nboard:\n", spec->grid.width, spec->grid.height);
    grid_write(&spec->grid, text);
}
